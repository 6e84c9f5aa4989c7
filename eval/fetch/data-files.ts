// Writes packages that ship their texts as JSON out as the documents that their readers see.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Documents } from './files.js';

function readJson<T>(path: string): T {
  const bytes = readFileSync(path);
  return JSON.parse((path.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString());
}

const escapeHtml = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const heading = (level: number, text: string) => `<h${Math.min(level, 6)}>${escapeHtml(text.trim())}</h${Math.min(level, 6)}>\n`;
const page = (language: string, title: string, body: string) =>
  `<!doctype html>\n<html lang="${language}"><meta charset="utf-8"><title>${escapeHtml(title)}</title>\n${heading(1, title)}${body}\n</html>\n`;

/** Samples by the number in an id, so that both versions hold the same documents. */
const isSampled = (id: string, oneIn: number, remainder: number) => Number(id.replace(/\D/g, '')) % oneIn === remainder;

interface LabourSheet {
  pubId: string;
  title: string;
  intro?: string;
  sections: { anchor: string; title: string; html: string }[];
}

export function labourSheets(root: string): Documents {
  const sheets = readJson<LabourSheet[]>(join(root, 'data/fiches-travail.json')).filter(({ pubId }) => isSampled(pubId, 3, 0));
  return new Map(
    sheets.map(({ pubId, title, intro = '', sections }) => {
      const body = sections.map((section) => (section.anchor ? heading(2, section.title) : '') + section.html);
      return [`${pubId}.html`, page('fr', title, [intro, ...body].join('\n'))];
    }),
  );
}

interface SheetNode {
  name?: string;
  text?: string;
  attributes?: { type?: string };
  children?: SheetNode[];
}

const SHEET_BODY = ['Introduction', 'Texte', 'ListeSituations'];
const SHEET_SECTIONS = ['Situation', 'Chapitre', 'SousChapitre', 'Cas'];
const SHEET_NOTES = ['ANoter', 'ASavoir', 'Attention', 'Rappel'];
const SHEET_TAGS: Record<string, string> = {
  Paragraphe: 'p',
  Liste: 'ul',
  Item: 'li',
  Tableau: 'table',
  Rangée: 'tr',
  Cellule: 'td',
};

const plainText = (node: SheetNode): string => node.text ?? (node.children ?? []).map(plainText).join('');

function sheetHtml(node: SheetNode, level: number, parent: SheetNode = {}): string {
  const { name = '', text, children = [] } = node;
  const parentName = parent.name ?? '';
  if (text !== undefined) return escapeHtml(text);
  if (name === 'Titre' && SHEET_SECTIONS.includes(parentName)) return heading(level, plainText(node));
  const inner = children.map((child) => sheetHtml(child, level + Number(SHEET_SECTIONS.includes(name)), node)).join('');
  if (name === 'Titre' && parentName === 'Tableau') return `<caption>${escapeHtml(plainText(node))}</caption>\n`;
  if (name === 'Titre' && SHEET_NOTES.includes(parentName)) return `<p>${inner}</p>\n`;
  const tag = name === 'Cellule' && parent.attributes?.type === 'header' ? 'th' : SHEET_TAGS[name];
  return tag ? `<${tag}>${inner}</${tag}>\n` : inner;
}

export function publicServiceSheets(root: string, audience: string, oneIn: number): Documents {
  const folder = join(root, 'data', audience);
  const files = readdirSync(folder).filter((file) => /^F\d+\.json$/.test(file) && isSampled(file, oneIn, 0));
  return new Map(
    files.map((file) => {
      const parts = readJson<SheetNode>(join(folder, file)).children?.[0].children ?? [];
      const title = plainText(parts.find((part) => part.name === 'dc:title') ?? {});
      const body = parts.filter((part) => SHEET_BODY.includes(part.name ?? '')).map((part) => sheetHtml(part, 1));
      return [file.replace('.json', '.html'), page('fr', title, body.join(''))];
    }),
  );
}

interface LegalNode {
  data: { title?: string; num?: string; etat?: string; texte?: string; content?: string };
  children?: LegalNode[];
}

const titleOf = ({ data }: LegalNode) => (data.title ?? `Article ${data.num ?? ''}`).replace(/\s+/g, ' ').trim();
const childrenInForce = ({ children = [] }: LegalNode) => children.filter(({ data }) => data.etat?.startsWith('VIGUEUR') ?? true);

function codeMarkdown(node: LegalNode, level: number): string {
  const hashes = '#'.repeat(node.data.texte ? 6 : Math.min(level, 5));
  const body = node.data.texte
    ? [`${node.data.texte.trim()}\n\n`]
    : childrenInForce(node).map((child) => codeMarkdown(child, level + 1));
  return `${hashes} ${titleOf(node)}\n\n${body.join('')}`;
}

/** The parts on contracts, on hours and pay, and on training, with a file for each book. */
export function labourCode(root: string): Documents {
  const [legislative] = childrenInForce(readJson<LegalNode>(join(root, 'data/LEGITEXT000006072050.json')));
  const parts = childrenInForce(legislative).filter((part) => /^(Première|Troisième|Sixième) partie/.test(titleOf(part)));
  const slug = (node: LegalNode) => titleOf(node).split(':')[0].trim().toLowerCase().replaceAll('è', 'e').replaceAll(' ', '-');
  return new Map(
    parts.flatMap((part) => childrenInForce(part).map((book) => [`${slug(part)}/${slug(book)}.md`, codeMarkdown(book, 1)])),
  );
}

function agreementHtml(node: LegalNode, level: number): string {
  return childrenInForce(node)
    .map((child) => `${heading(level, titleOf(child))}${child.data.content ?? agreementHtml(child, level + 1)}\n`)
    .join('');
}

/** The main text of each collective agreement, by its official number. */
export function collectiveAgreements(root: string, numbers: number[]): Documents {
  const index = readJson<{ num: number | string; id: string }[]>(join(root, 'data/index.json'));
  return new Map(
    index
      .filter(({ num }) => numbers.includes(Number(num)))
      .map(({ num, id }) => {
        const [main] = readJson<Required<LegalNode>>(join(root, 'data', `${id}.json`)).children;
        return [`idcc-${num}.html`, page('fr', titleOf(main), agreementHtml(main, 2))];
      }),
  );
}

interface Documented {
  documentation?: string;
  members?: Record<string, Documented>;
}

function apiHtml(entries: Record<string, Documented>, level: number): string {
  return Object.entries(entries)
    .filter(([, entry]) => entry.documentation || Object.keys(entry.members ?? {}).length > 0)
    .map(
      ([name, { documentation = '', members = {} }]) => `${heading(level, name)}${documentation}\n${apiHtml(members, level + 1)}`,
    )
    .join('');
}

export function awsApiTexts(root: string, services: string[]): Documents {
  return new Map(
    services.map((service) => {
      const dates = join(root, 'botocore/data', service);
      const newest = join(dates, readdirSync(dates).sort().reverse()[0]);
      const [file] = readdirSync(newest).filter((name) => name.startsWith('service-2.json'));
      const { operations, shapes } = readJson<Record<string, Record<string, Documented>>>(join(newest, file));
      return [`${service}.html`, page('en', service, apiHtml(operations, 2) + apiHtml(shapes, 2))];
    }),
  );
}
