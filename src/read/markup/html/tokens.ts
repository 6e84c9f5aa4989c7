import { Tokenizer } from 'htmlparser2';

export type Attributes = Record<string, string | undefined>;

export interface HtmlEvents {
  open(name: string, attributes: Attributes): void;
  close(name: string): void;
  text(text: string, line: number): void;
}

const ignore = (): void => {};

/**
 * Reports tags as they are written, balanced or not, and text with its line.
 * htmlparser2's Parser can't serve here: Markdown hands over HTML in fragments, and it nests `<li><p>…<li>` ever deeper.
 */
export function tokenizeHtml(html: string, firstLine: number, events: HtmlEvents): void {
  let line = firstLine;
  let nextNewline = html.indexOf('\n');
  const lineAt = (offset: number): number => {
    for (; nextNewline >= 0 && nextNewline < offset; nextNewline = html.indexOf('\n', nextNewline + 1)) line++;
    return line;
  };
  const nameAt = (start: number, end: number): string => html.slice(start, end).toLowerCase();
  let tag = '';
  let attributes: Attributes = {};
  let attribute = '';
  let value = '';

  const tokenizer = new Tokenizer(
    { recognizeSelfClosing: true },
    {
      onopentagname(start: number, end: number): void {
        tag = nameAt(start, end);
        attributes = {};
      },
      onattribname(start: number, end: number): void {
        attribute = nameAt(start, end);
        value = '';
      },
      onattribdata(start: number, end: number): void {
        value += html.slice(start, end);
      },
      onattribentity(codePoint: number): void {
        value += String.fromCodePoint(codePoint);
      },
      onattribend(): void {
        attributes[attribute === 'classname' ? 'class' : attribute] ??= value;
      },
      onselfclosingtag(): void {
        events.open(tag, attributes);
        events.close(tag);
      },
      onopentagend: () => events.open(tag, attributes),
      onclosetag: (start: number, end: number) => events.close(nameAt(start, end)),
      ontext: (start: number, end: number) => events.text(html.slice(start, end), lineAt(start)),
      ontextentity: (codePoint: number, end: number) => events.text(String.fromCodePoint(codePoint), lineAt(end - 1)),
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
}
