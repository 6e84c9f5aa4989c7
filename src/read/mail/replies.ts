import type { Block } from '../../model/blocks.js';
import type { Removals } from '../markup/removals.js';
import { addTraces } from '../markup/textless.js';

const label = (names: string): RegExp => new RegExp(`^\\*?(?:${names}) ?:`, 'imu');
const SENDER = label('From|Von|De|Da|Van|Från|Fra|Od');
const SENT = label('Sent|Date|Gesendet|Datum|Envoyé|Enviad[oa](?: el| em)?|Fecha|Data|Inviato|Verzonden|Skickat|Sendt');
const OTHER_HEADER = label(
  'To|Cc|Bcc|Reply-To|Subject|Importance|An|Betreff|À|Pour|Objet|Para|Asunto|Assunto|A|Oggetto|Aan|Onderwerp',
);
const MOST_HEADER_LINES = 8;

/** "On 3 May, Kim <kim@example.com> wrote:" */
const ATTRIBUTION =
  /(?:wrote|writes|schrieb .*|a écrit|escribió|escreveu|ha scritto|schreef .*|skrev.*|@[\w.-]+>[^.]{0,20}) ?[:：]$/i;
const ATTRIBUTION_START = /^(?:On|Am|Le|El|Em|Il|Op|Den) .*\d/;
const MOST_ATTRIBUTION_LINES = 3;
const LONGEST_ATTRIBUTION = 250;
/** "-----Original Message-----" */
const DIVIDER = /^(?:-{2,} ?[\p{L}' ]{5,40} ?-{2,}|_{10,}|Begin forwarded message:)$/u;

export const SIGNATURE_MARK = '--';
const FAREWELL =
  /^(?:(?:(?:best|kind|warm|many|with) ){0,2}(?:regards|wishes|thanks)|best|cheers|thank you|(?:yours )?(?:sincerely|faithfully)|(?:mit )?(?:\p{L}+ )?grü(?:ß|ss)en?|(?:bien )?cordialement|(?:un )?saludos?|atentamente|cordiali saluti|met vriendelijke groet(?:en)?)[,.!]?$/iu;
const LONGEST_SIGNATURE_LINE = 200;
const MOST_SIGNATURE_LINES = 12;

export const isAttribution = ({ text }: Block): boolean => text.length <= LONGEST_ATTRIBUTION && ATTRIBUTION.test(text);
const isHeaderLine = (text: string): boolean => [SENDER, SENT, OTHER_HEADER].some((pattern) => pattern.exec(text)?.index === 0);

/** Where, in the lines above a quotation, the words that introduce it start. They may be wrapped, or follow the reply at once. */
export function attributionStart(lines: string[]): number | undefined {
  const last = lines.findLastIndex((line) => line.trim() !== '');
  if (last < 0 || !ATTRIBUTION.test(lines[last].trim().slice(-LONGEST_ATTRIBUTION))) return undefined;
  for (let at = last; at >= 0 && at > last - MOST_ATTRIBUTION_LINES; at--) if (ATTRIBUTION_START.test(lines[at])) return at;
  return last;
}

/** Marks as quoted what follows an earlier mail's header, as Outlook quotes, and takes out the lines that introduce a quotation. */
export function withRepliesMarked(blocks: Block[], removals: Removals): Block[] {
  const kept: Block[] = [];
  let isBelowHeader = false;
  for (let at = 0; at < blocks.length; ) {
    const { text, quoted } = blocks[at];
    const isNextQuoted = blocks[at + 1]?.quoted;
    // Where the earlier mail is not marked, only a date and an address prove that one follows.
    const isProven = isNextQuoted ? /\d|@/.test(text) : ATTRIBUTION_START.test(text) && text.includes('@');
    const introduces = isAttribution(blocks[at]) && isProven && !text.includes('\n');
    const length = headerLength(blocks.slice(at, at + MOST_HEADER_LINES));
    isBelowHeader ||= !quoted && (length > 0 || (introduces && !isNextQuoted));
    if (length > 0 || introduces) removals.addBlocks('header', blocks.slice(at, at + (length || 1)));
    else kept.push(isBelowHeader ? { ...blocks[at], quoted: true } : blocks[at]);
    at += length || 1;
  }
  return kept;
}

/** How many of the blocks make the header of a quoted mail, if they start with one. */
function headerLength(blocks: Block[]): number {
  const start = DIVIDER.test(blocks[0].text) ? 1 : 0;
  let end = start;
  while (end < blocks.length && isHeaderLine(blocks[end].text) && blocks[end].text.split('\n').every(isHeaderLine)) end++;
  const lines = blocks
    .slice(start, end)
    .map(({ text }) => text)
    .join('\n');
  // A timetable has "From", "To" and "Date" too, but no subject.
  const isHeader =
    SENDER.test(lines) &&
    SENT.test(lines) &&
    (start > 0 || /@|^\*?(?:Subject|Betreff|Objet|Asunto|Assunto|Oggetto|Onderwerp)/im.test(lines));
  return isHeader ? end : 0;
}

/** Makes each signature one chunk, so that it is the same text under every mail. */
export function withSignaturesGrouped(blocks: Block[], newGroup: () => number): Block[] {
  let signature: { group: number; quoted?: boolean; lines: number } | undefined;
  return blocks.filter((block, index) => {
    const isLine = block.text.length <= LONGEST_SIGNATURE_LINE && block.kind !== 'heading';
    if (signature && (!isLine || block.quoted !== signature.quoted || ++signature.lines > MOST_SIGNATURE_LINES))
      signature = undefined;
    const isMark = block.text === SIGNATURE_MARK;
    if (isMark || (FAREWELL.test(block.text) && index > 1)) signature = { group: newGroup(), quoted: block.quoted, lines: 0 };
    else if (signature) block.group = signature.group;
    if (isMark && blocks[index + 1]) addTraces(blocks[index + 1], block.traces ?? []);
    return !isMark;
  });
}
