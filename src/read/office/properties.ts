import type { Metadata } from '../../model/blocks.js';
import { childrenOf, textOf, type XmlElement } from './xml.js';

/** Dates and revision counts are left out: they tell when a file was saved, which says nothing of its version. */
const KEPT = new Set(['title', 'subject', 'creator', 'keywords', 'category', 'language', 'version']);
const TEMPLATE_TITLE = /^(?:PowerPoint[ -]Pr[eä]sentation|Presentation\d*|Word Document|Untitled.*|Slide 1|Document\d*)$/i;

/** The Dublin Core properties that office files and e-books share. */
export function documentProperties(parent: XmlElement | undefined): Metadata {
  const metadata: Metadata = {};
  for (const property of childrenOf(parent)) {
    const value = textOf(property).trim();
    if (value && KEPT.has(property.name) && !TEMPLATE_TITLE.test(value)) metadata[property.name] ??= value;
  }
  return metadata;
}
