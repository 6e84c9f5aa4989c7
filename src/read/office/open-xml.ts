import { posix } from 'node:path';
import type { Metadata } from '../../model/blocks.js';
import { linkedPicture } from '../traces.js';
import { Archive } from './archive.js';
import { documentProperties } from './properties.js';
import { childOf, childrenOf, type XmlElement } from './xml.js';

/** The parts that one part refers to. */
export class Relationships {
  private readonly targets = new Map<string | undefined, { type: string; path: string; address?: string }>();

  constructor(
    readonly archive: Archive,
    part: string,
  ) {
    const folder = posix.dirname(part);
    const list = archive.xml(posix.join(folder, '_rels', `${posix.basename(part)}.rels`));
    for (const { attributes } of childrenOf(list, 'Relationship')) {
      const { Id, Type = '', Target = '', TargetMode } = attributes;
      const address = TargetMode === 'External' ? Target : undefined;
      this.targets.set(Id, {
        type: posix.basename(Type),
        path: Target.startsWith('/') ? Target : posix.join(folder, Target),
        address,
      });
    }
  }

  pathOf(id: string | undefined): string | undefined {
    return this.targets.get(id)?.path;
  }

  xmlOf(id: string | undefined): XmlElement | undefined {
    return this.archive.xml(this.pathOf(id));
  }

  traceOf(id: string | undefined): string {
    const address = this.targets.get(id)?.address;
    return address === undefined ? this.archive.traceOf(this.pathOf(id)) : linkedPicture(address);
  }

  /** The relationships of another part of the same file. */
  of(part: string): Relationships {
    return new Relationships(this.archive, part);
  }

  /** By the last word of the relationship's type: "styles". */
  pathsOfType(type: string): string[] {
    return [...this.targets.values()].filter((target) => target.type === type).map((target) => target.path);
  }
}

/** What DOCX, PPTX and XLSX have in common: a main part, the parts related to it, and properties. */
export class OpenXmlPackage {
  readonly archive: Archive;
  readonly main: string;
  readonly related: Relationships;
  readonly metadata: Metadata;

  constructor(bytes: Buffer, format: string, usualMainPart: string, rootName: string) {
    this.archive = new Archive(bytes, format);
    const top = new Relationships(this.archive, '');
    const path = top.pathsOfType('officeDocument')[0] ?? usualMainPart;
    this.main = this.archive.requiredText(path);
    const root = /<(?:\w+:)?(\w+)/.exec(this.main)?.[1];
    if (root !== rootName) throw this.archive.notOfFormat(`it holds a ${root ?? 'part of another kind'}`);
    this.related = new Relationships(this.archive, path);
    this.metadata = documentProperties(this.archive.xml('docProps/core.xml'));
  }

  /** The related part of a type that occurs once, or else the part of its usual name. */
  part(type: string, usualPath: string): string {
    return this.archive.text(this.pathOf(type, usualPath)) ?? '';
  }

  pathOf(type: string, usualPath: string): string {
    return this.related.pathsOfType(type)[0] ?? usualPath;
  }
}

/** An element's children, of which AlternateContent gives one form and not both. */
export function contentOf(element: XmlElement): XmlElement[] {
  if (element.name !== 'AlternateContent') return childrenOf(element);
  return childrenOf(childOf(element, 'Choice') ?? childOf(element, 'Fallback'));
}
