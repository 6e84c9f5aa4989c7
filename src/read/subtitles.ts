import type { Extraction, ReadOptions } from '../model/blocks.js';
import { UnreadableFile } from '../model/errors.js';
import { BlockWriter } from './markup/block-writer.js';
import { decodeText } from './markup/decode.js';
import { tokenizeHtml } from './markup/html/tokens.js';
import { endsSentence } from './markup/line-shapes.js';
import { traceOf } from './traces.js';

interface Cue {
  /** In seconds. */
  start: number;
  end: number;
  lines: { text: string; number: number }[];
}

const TIME = String.raw`((?:\d+:){1,2}\d+(?:[.,]\d+)?)`;
const TIMING = new RegExp(String.raw`^${TIME}\s*(?:-+ ?>|[–—]>|→)\s*${TIME}`);
const NO_CUE = /^(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/;
const VOICE = /^<v(?:\.\S+)? +([^>]*)>/;
/** Times within a cue, readings above Japanese text, and SubStation's marks for position. */
const UNSEEN = /<[\d:.]+>|<rt>[^<]*(?:<\/rt>)?|\{\\[^{}]*\}/g;
const FORMAT_TAG = /^(?:[bciuv]|font|lang|ruby|span)(?:\.|$)/;
/** A dash, or the arrows of broadcast captions. */
const NEXT_SPEAKER = /^(?:[-–] ?(?=\p{L})|(?:>>|&gt;&gt;) )/u;
/** In seconds: the pause that ends a paragraph after a sentence, and the one that does so anywhere. */
const PAUSES = { afterSentence: 1.5, anywhere: 10 };

/** WebVTT and SubRip. Cues cut sentences anywhere, so they are joined into running text. */
export function readSubtitles(bytes: Buffer, options?: ReadOptions): Extraction {
  const writer = new BlockWriter();
  let previous: Cue | undefined;
  let speaker: { name: string; leave(): void } | undefined;
  for (const cue of cuesIn(decodeText(bytes, options?.encoding))) {
    const last = previous?.lines.at(-1)?.text ?? '';
    const pause = cue.start - (previous?.end ?? 0);
    if (pause >= (endsSentence(last.replace(/<[^<>]*>/g, '')) ? PAUSES.afterSentence : PAUSES.anywhere)) writer.end();
    // Captions that roll up show each line again at the top of the next cue.
    const isRepeat = cue.lines[0].text === last && pause < 0.1 && /\D/.test(last);
    for (const { text, number } of cue.lines.slice(isRepeat ? 1 : 0)) {
      const name = VOICE.exec(text)?.[1];
      if (NEXT_SPEAKER.test(text) || (name !== undefined && name !== speaker?.name)) writer.end();
      if (name !== undefined && name !== speaker?.name) {
        speaker?.leave();
        speaker = { name, leave: writer.surround(traceOf('speaker', name)) };
      }
      writeLine(writer, text.replace(NEXT_SPEAKER, ''), number);
    }
    previous = cue;
  }
  return writer.finish();
}

function writeLine(writer: BlockWriter, text: string, number: number): void {
  // Any other "<" is text, as in "if a<b".
  const html = text.replace(/<(?:\/?([^\s<>]*)[^<>]*>)?/g, (tag, name = '') =>
    FORMAT_TAG.test(name.toLowerCase()) ? '' : `&lt;${tag.slice(1)}`,
  );
  tokenizeHtml(`${html}\n`, number, { open: () => {}, close: () => {}, text: (part, line) => writer.text(part, line) });
}

const secondsOf = (time: string): number => time.split(':').reduce((sum, part) => sum * 60 + Number(part.replace(',', '.')), 0);

function cuesIn(source: string): Cue[] {
  const lines = source.split('\n').map((line) => line.trim());
  const isVtt = source.trimStart().startsWith('WEBVTT');
  const cues: Cue[] = [];
  let isInNote = false;
  for (const [index, line] of lines.entries()) {
    const timing = TIMING.exec(line);
    const startsBlock = !lines[index - 1];
    if (startsBlock || timing) isInNote = isVtt && NO_CUE.test(line);
    if (timing) cues.push({ start: secondsOf(timing[1]), end: secondsOf(timing[2]), lines: [] });
    else if (line && !isInNote && !namesCue(lines, index, isVtt)) {
      if (/^[\d:.,]+ *-->|^\d\d:\d\d:\d\d[.,]\d{3}\b/.test(line)) throw damaged(`line ${index + 1} is no whole timing`);
      if (cues.length === 0) throw damaged(`line ${index + 1} belongs to no cue`);
      const text = line
        .replace(UNSEEN, '')
        .replace(/<\/?c>/g, '')
        .trim();
      if (text) cues[cues.length - 1].lines.push({ text, number: index + 1 });
    }
  }
  return cues.filter((cue) => cue.lines.length > 0);
}

/** Whether the line is the number or the name above a timing. */
function namesCue(lines: string[], index: number, isVtt: boolean): boolean {
  const isCounter = !isVtt && /^\d+$/.test(lines[index]);
  if (TIMING.test(lines[index + 1] ?? '')) return isCounter || !lines[index - 1];
  return isCounter && !lines[index - 1] && !lines[index + 1] && TIMING.test(lines[index + 2] ?? '');
}

function damaged(detail: string): UnreadableFile {
  return new UnreadableFile('corrupt', `is damaged, or holds no subtitles (${detail})`);
}
