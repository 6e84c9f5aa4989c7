import type { Extraction } from '../../model/blocks.js';
import { Body } from './opendocument/body.js';
import { OpenDocumentPackage } from './opendocument/package.js';
import { descendantsOf } from './xml.js';

export function readOdt(bytes: Buffer): Extraction {
  const file = new OpenDocumentPackage(bytes, 'ODT', 'text');
  const body = new Body(file);
  file.eachInContent(
    (_name, parent) => parent === 'text',
    (element) => body.writeElement(element),
  );
  body.flow.writeNotes();
  for (const kind of ['header', 'footer'] as const) {
    for (const element of descendantsOf(file.masterStyles, kind)) body.remove(kind, element);
  }
  return file.archive.unlessScan(body.flow.writer.finish(file.metadata));
}
