import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Metadata } from '../../model/blocks.js';

export type Outline = [title: string, depth: number][];

export interface Properties {
  /** Under lower-case names. */
  metadata: Metadata;
  outline: Outline;
  /** The program that wrote the file. */
  producer: string;
  hasForm?: boolean;
}

type Bookmark = { title: string; items: Bookmark[] };

/** Dates are left out: they say when the file was saved, which is no evidence of which version is newer. */
const FIELDS = ['Title', 'Author', 'Subject', 'Keywords'];
/** What programs write where the author gave no title. */
const NO_TITLE =
  /^(?:\(?(?:untitled|anonymous|unspecified)\)?(?: document)? ?\d*|document ?\d*|about:blank|microsoft \w+ - .*|.*\.(?:docx?|odt|rtf|pdf|dvi|tex|indd|html?|txt|md))$/i;

/**  Damaged properties cost no text. */
export async function propertiesOf(pdf: PDFDocumentProxy): Promise<Properties> {
  const { info } = await pdf.getMetadata().catch(() => ({ info: {} }));
  const { Custom: custom, ...standard } = info as Record<string, unknown>;
  const own = Object.entries(custom ?? {}).filter(([name]) => !/date|modified|created|saved|^PTEX/i.test(name));
  const fields = [...own, ...FIELDS.map((name) => [name, standard[name]] as const)];
  const metadata = Object.fromEntries(
    fields.flatMap(([name, value]) => {
      const text = typeof value === 'string' ? value.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
      return text && !NO_TITLE.test(text) ? [[name.toLowerCase(), text]] : [];
    }),
  );
  return {
    metadata,
    outline: await outlineOf(pdf),
    producer: String(standard.Producer ?? ''),
    hasForm: standard.IsAcroFormPresent === true,
  };
}

async function outlineOf(pdf: PDFDocumentProxy): Promise<Outline> {
  const entries: Outline = [];
  let bookmarks: Bookmark[] = (await pdf.getOutline().catch(() => null)) ?? [];
  for (let depth = 1; bookmarks.length > 0; depth++) {
    for (const { title } of bookmarks) entries.push([title, depth]);
    bookmarks = bookmarks.flatMap((bookmark) => bookmark.items);
  }
  return entries;
}
