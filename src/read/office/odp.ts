import type { Extraction, RemovalKind } from '../../model/blocks.js';
import { placedTraces } from '../markup/textless.js';
import { Body } from './opendocument/body.js';
import { OpenDocumentPackage } from './opendocument/package.js';
import { objectOf, SHAPES, textBlocksOf } from './opendocument/paragraph-text.js';
import { addSlide } from './slides.js';
import { childOf, childrenOf, type XmlElement } from './xml.js';

const FURNITURE = new Map<string | undefined, RemovalKind>([
  ['header', 'header'],
  ['footer', 'footer'],
  ['date-time', 'footer'],
  ['page-number', 'page-number'],
]);

const isTitle = (shape: XmlElement): boolean => shape.attributes.class === 'title';

export function readOdp(bytes: Buffer): Extraction {
  const file = new OpenDocumentPackage(bytes, 'ODP', 'presentation');
  const body = new Body(file);
  const { writer } = body.flow;
  let number = 0;
  file.eachInContent(
    (name) => name === 'page',
    (page) => {
      const traces: string[] = [];
      const shapes = childrenOf(page);
      file.controls.add(childOf(page, 'forms'));
      const blocks = body.flow.cell(() => {
        for (const shape of [...shapes.filter(isTitle), ...shapes.filter((other) => !isTitle(other))]) writeShape(shape, traces);
      });
      addSlide(writer, { number: ++number, isHidden: file.styles.hidesPage(page.attributes['style-name']), blocks, traces });
    },
  );
  return file.archive.unlessScan(writer.finish(file.metadata));

  function writeShape(shape: XmlElement, traces: string[]): void {
    const { name, attributes } = shape;
    const removal = attributes.display === 'none' ? 'hidden' : FURNITURE.get(attributes.class);
    if (removal) body.remove(removal, shape);
    else if (name === 'g' || name === 'a' || name === 'notes') for (const child of childrenOf(shape)) writeShape(child, traces);
    else if (name === 'control') body.writeElement(shape);
    else if (isTitle(shape)) body.writeTitle(shape);
    else if (SHAPES.test(name) && attributes.placeholder !== 'true') {
      const object = objectOf(shape, file);
      if (object && 'text' in object) writer.equation(object);
      else if (object) traces.push(...placedTraces([object.trace], [attributes.x, attributes.y].join()));
      for (const block of textBlocksOf(shape)) body.writeElement(block);
      writer.end();
    }
  }
}
