import { fraction } from '../markup/raised-text.js';
import { type Run, widthOf } from './geometry.js';

const PLAIN = '0123456789+-−–=()n';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙ';
const ORDINAL_ENDING = /^(?:st|nd|rd|th|er?|re|ème|[ºª°®™©])$/;
const LONGEST_SCRIPT = 16;

/** Marks superscripts and subscripts, and moves them to the baseline of the text that is drawn next to them. */
export function attachScripts(runs: Run[]): void {
  runs.forEach((run, index) => {
    if (run.text.length > LONGEST_SCRIPT) return;
    const [before, after] = [runs[index - 1], runs[index + 1]];
    if (before && isScriptOf(run, before, run.x - before.right, 0.4)) attach(run, before);
    else if (after && run.y < after.y && isScriptOf(run, after, after.x - run.right, 1.2)) attach(run, after);
    else if (isRaisedGlyph(run, before, after)) run.script = 'super';
    else if (after && isDropCapital(run, after)) Object.assign(run, { y: after.y, size: after.size, right: after.x });
  });
}

/** A raised number, a slash and a lowered number become one run, so that the first is not taken for a footnote mark. */
export function withFractions(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const [above, slash] = [joined.at(-2), joined.at(-1)];
    const isBelow = run.script === 'sub' && above?.script === 'super' && /^\d+[/⁄]\d+$/.test(above.text + slash?.text + run.text);
    if (above && slash && isBelow && slash.text.length === 1) {
      const text = fraction(above.text, run.text, '');
      const whole = joined.at(-3);
      // 1 5/16 must not close up to 15/16.
      const x = whole && /\d$/.test(whole.text) && text.length > 1 ? Math.max(above.x, whole.right + 0.2 * slash.size) : above.x;
      joined.splice(-2, 2, { ...slash, text, x, right: run.right, order: above.order });
    } else joined.push(run);
  }
  return joined;
}

function isScriptOf(run: Run, host: Run, gap: number, widestGap: number): boolean {
  const size = host.script ? host.size / 0.7 : host.size;
  if (gap < -0.3 * size || gap > widestGap * size) return false;
  const rise = (host.y - run.y) / size;
  const scale = run.size / size;
  if (scale >= 0.9) return scale < 1.05 && rise > 0.25 && rise < 0.6 && gap < 0.15 * size && /^[-−]?\d{1,3}$/.test(run.text);
  return scale > 0.4 && ((rise > 0.15 && rise < 0.75) || (rise < -0.08 && rise > -0.45));
}

function attach(run: Run, host: Run): void {
  run.script = run.y < host.y ? 'super' : 'sub';
  run.y = host.y;
}

/** Some fonts have raised digits of their own. They stand on the baseline, and only their narrowness tells them from plain ones. */
function isRaisedGlyph(run: Run, before?: Run, after?: Run): boolean {
  if (!/^\d{1,3}$/.test(run.text) || widthOf(run) > 0.33 * run.size * run.text.length) return false;
  const host = before?.y === run.y ? before : after;
  if (host?.y !== run.y || host.font !== run.font || host.text.length < 2) return false;
  return host === before
    ? Math.abs(run.x - host.right) < 0.1 && !/\p{Lu}$/u.test(host.text)
    : /^\p{Lu}/u.test(host.text) && host.x - run.right < 0.1 * run.size;
}

function isDropCapital(run: Run, after: Run): boolean {
  const isBeside = Math.abs(after.x - run.right) < after.size && after.y < run.y && after.y > run.y - run.size;
  return isBeside && run.size > 2 * after.size && /^\p{Lu}$/u.test(run.text);
}

/** How a script is written behind `before`, so that 10² never reads as 102. "2nd" and "CO2" stay as people type them. */
export function scriptText({ text, script }: Run, before: string): string {
  if (script === 'super' && /^[◦∘]$/.test(text)) return '°';
  const followsDigit = /\d$/.test(before);
  if (script === 'sub' && !followsDigit) return text;
  const letters = [...text];
  const forms = script === 'super' ? RAISED : LOWERED;
  if (letters.every((letter) => PLAIN.includes(letter))) return letters.map((letter) => forms[PLAIN.indexOf(letter)]).join('');
  if (ORDINAL_ENDING.test(text) || !(followsDigit ? /^[-−]?[\p{L}\d]/u : /\d/).test(text)) return text;
  return `${script === 'super' ? '^' : '_'}${text}`;
}
