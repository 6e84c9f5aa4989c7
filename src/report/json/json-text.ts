/** What JSON.stringify leaves raw although a terminal or CI log would act on it. Outside strings none of it occurs. */
const ACTIVE = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]|#(?=#[a-z]{0,16}\[)/giu;

export function inertJson(value: unknown, spaces?: number): string {
  const asEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, spaces).replace(ACTIVE, asEscape);
}

function stringify(value: unknown, indent: string): string {
  return inertJson(value, 2).replaceAll('\n', `\n${indent}`);
}

function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

function* list(items: Iterable<unknown>): Iterable<string> {
  let isEmpty = true;
  for (const item of items) {
    yield `${isEmpty ? '[' : ','}\n    ${stringify(item, '    ')}`;
    isEmpty = false;
  }
  yield isEmpty ? '[]' : '\n  ]';
}

/** One JSON object with the schema's version. A field that is iterable is written item by item, and never held whole. */
export function* jsonDocument(fields: Record<string, unknown>): Iterable<string> {
  yield '{\n  "schemaVersion": 1';
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    yield `,\n  "${name}": `;
    yield* isIterable(value) ? list(value) : [stringify(value, '  ')];
  }
  yield '\n}\n';
}
