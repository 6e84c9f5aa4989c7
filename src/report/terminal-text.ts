/** Escapes and other controls, the bidi controls that reorder a line, and halves of surrogate pairs. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** Word processors leave these everywhere, so they go without a trace. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f]/g;

/** On one line, with a visible stand-in for each character that would act rather than show. */
export function printable(text: string): string {
  return text
    .replace(DIRECTION_MARKS, '')
    .replace(/[\s\u0085]+/g, ' ')
    .replace(UNPRINTABLE, '\ufffd');
}

/**
 * CI runners obey "::" at the start of a line, and "##", "##vso" or "##teamcity" before a "[" anywhere in it.
 * One character of each becomes its full-width twin, so offsets into the line still hold.
 */
export function withoutLogCommands(line: string): string {
  return line.replace(/^(\s*):(?=:)/, '$1：').replace(/(#{2}[a-z]{0,16})\[/gi, '$1［');
}

/** Makes a document's text or name safe for a terminal or a CI log. */
export function plainText(text: string): string {
  return withoutLogCommands(printable(text));
}
