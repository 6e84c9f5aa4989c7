import { posix } from 'node:path';
import type { Extraction } from '../../model/blocks.js';
import { HtmlContent } from '../markup/html/content.js';
import { tokenizeHtml } from '../markup/html/tokens.js';
import { Archive, encrypted } from './archive.js';
import { documentProperties } from './properties.js';
import { childOf, childrenOf, descendantsOf, parseXml, type XmlElement } from './xml.js';

export function readEpub(bytes: Buffer): Extraction {
  const archive = new Archive(bytes, 'EPUB');
  const container = parseXml(archive.requiredText('META-INF/container.xml'));
  const packagePath = descendantsOf(container, 'rootfile')[0]?.attributes['full-path'] ?? 'content.opf';
  const book = parseXml(archive.requiredText(packagePath));
  // Fonts are often scrambled in books that anyone can read.
  const locked = descendantsOf(archive.xml('META-INF/encryption.xml'), 'CipherReference');
  if (locked.some(({ attributes }) => /\.(?:x?html?|xml)$/i.test(attributes.URI ?? ''))) throw encrypted();

  let path = '';
  const content = new HtmlContent('document', (address) =>
    /^\w+:/.test(address) ? undefined : archive.traceOf(posix.join(posix.dirname(path), address)),
  );
  for (const item of descendantsOf(book, 'item').filter(({ attributes }) => attributes['media-type'] === 'text/css')) {
    content.addStyleSheet(archive.text(posix.join(posix.dirname(packagePath), item.attributes.href ?? '')) ?? '');
  }
  for (const href of chaptersOf(book)) {
    path = posix.join(posix.dirname(packagePath), href);
    const html = archive.requiredText(path);
    if (/<html/i.test(html) && !/<\/html\s*>/i.test(html)) throw archive.notOfFormat(`${href} ends early`);
    // A line of a chapter's file is no place that a reader could look up.
    tokenizeHtml(html, 1, {
      open: content.open.bind(content),
      close: content.close.bind(content),
      text: (text) => content.text(text),
    });
    content.endPage();
  }
  return archive.unlessScan(content.finish(documentProperties(childOf(book, 'metadata'))));
}

/** In reading order. */
function chaptersOf(book: XmlElement | undefined): Set<string> {
  const items = new Map(childrenOf(childOf(book, 'manifest')).map(({ attributes }) => [attributes.id, attributes]));
  const spine = childrenOf(childOf(book, 'spine'), 'itemref').map(({ attributes }) => items.get(attributes.idref));
  return new Set(spine.flatMap((item) => (item?.href && !item['media-type']?.startsWith('image/') ? [item.href] : [])));
}
