import type { Metadata } from '../../../model/blocks.js';
import { Archive, encrypted } from '../archive.js';
import { documentProperties } from '../properties.js';
import { childOf, eachElement, type IsWanted, type XmlElement } from '../xml.js';
import { FormControls } from './form-controls.js';
import { Styles } from './styles.js';

const DEFINITIONS = new Set(['font-face-decls', 'styles', 'automatic-styles']);

/** What ODT, ODS and ODP have in common: styles, properties, and one part with all the content. */
export class OpenDocumentPackage {
  readonly archive: Archive;
  readonly styles = new Styles((path) => this.archive.traceOf(path));
  readonly controls = new FormControls();
  readonly masterStyles: XmlElement | undefined;
  readonly metadata: Metadata;

  constructor(bytes: Buffer, format: string, type: 'text' | 'spreadsheet' | 'presentation') {
    this.archive = new Archive(bytes, format);
    if (this.archive.text('META-INF/manifest.xml')?.includes('encryption-data')) throw encrypted();
    const stated = this.archive.text('mimetype');
    if (stated && !stated.includes(`.${type}`)) throw this.archive.notOfFormat(`it holds no ${type} document`);
    const shared = this.archive.xml('styles.xml');
    this.styles.add(childOf(shared, 'font-face-decls'));
    this.styles.add(childOf(shared, 'styles'));
    this.masterStyles = childOf(shared, 'master-styles');
    this.metadata = documentProperties(childOf(this.archive.xml('meta.xml'), 'meta'));
  }

  /** Takes in the definitions of the content on the way to the elements that are wanted. */
  eachInContent(isWanted: IsWanted, visit: (element: XmlElement) => void): void {
    eachElement(
      this.archive.requiredText('content.xml'),
      (name, parent, attributes) => DEFINITIONS.has(name) || name === 'forms' || isWanted(name, parent, attributes),
      (element) => {
        if (DEFINITIONS.has(element.name)) this.styles.add(element);
        else if (element.name === 'forms') this.controls.add(element);
        else visit(element);
      },
    );
  }
}
