const LONGEST_TAG = 4000;
const COMMENT_ENDS = new Map([
  ['{/*', '*/}'],
  ['<!-', '-->'],
]);

/** Where the tag or comment at `start` ends. Unlike in HTML, an attribute in braces may hold ">". */
export function jsxTagEnd(source: string, start: number): number | undefined {
  const text = source.slice(start, start + LONGEST_TAG);
  const closer = COMMENT_ENDS.get(text.slice(0, 3));
  if (closer) return text.includes(closer) ? start + text.indexOf(closer) + closer.length : undefined;
  if (!/^<\/?(?:[a-zA-Z][\w.-]*[\s/>]|>)/.test(text)) return undefined;
  let braces = 0;
  for (let at = 1; at < text.length; at++) {
    const character = text[at];
    if (character === '{') braces++;
    else if (character === '}') braces--;
    else if (braces > 0) continue;
    else if (character === '>') return start + at + 1;
    else if (character === '"' || character === "'") at = text.indexOf(character, at + 1);
    if (at < 0 || character === '<') return undefined;
  }
  return undefined;
}
