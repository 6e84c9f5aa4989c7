import { Writer } from './prose.js';
import { AREAS, coin } from './vocabulary.js';

const SHARE = {
  withVersions: 0.15,
  boilerplate: 0.05,
  borrowed: 0.005,
  contradictedInNextVersion: 0.04,
  rewrittenInNextVersion: 0.06,
  plantsWithAnotherEdit: 0.25,
};
const BOILERPLATE_BLOCKS = 200;

/*
 * A document is {name, paragraphs, planted}, and a paragraph is a list of sentences.
 * A planted conflict is {relation, kind, reworded, sides: [{document, paragraph, text}, …]}, with the older side first.
 */

/** An endless run of documents: unrelated ones, versions, shared boilerplate, and claims that another document contradicts. */
export function* mixedDocuments(random) {
  const boilerplate = Array.from({ length: BOILERPLATE_BLOCKS }, () => spent(new Writer(random).paragraph()));
  let lender;
  for (let number = 0; ; number++) {
    const writer = new Writer(random);
    const stem = `${random.pick(AREAS)}/${coin(number)}-${writer.noun()}`;
    const paragraphs = Array.from({ length: random.between(15, 65) }, () =>
      random.chance(SHARE.boilerplate) ? random.zipf(boilerplate) : writer.paragraph(),
    );
    if (random.chance(SHARE.withVersions)) {
      yield* versions(stem, paragraphs, random.between(2, 4), writer);
      continue;
    }
    const document = { name: `${stem}.md`, paragraphs, planted: [] };
    if (lender) borrow(document, lender, writer);
    lender = document;
    yield document;
  }
}

export function* versions(stem, firstParagraphs, count, writer) {
  let document = { name: `${stem}-v1.md`, paragraphs: firstParagraphs, planted: [] };
  yield document;
  for (let version = 2; version <= count; version++) {
    document = revise(document, `${stem}-v${version}.md`, writer);
    yield document;
  }
}

function revise(previous, name, writer) {
  const { random } = writer;
  const document = { name, paragraphs: [...previous.paragraphs], planted: [] };
  previous.paragraphs.forEach((paragraph, at) => {
    if (random.chance(SHARE.contradictedInNextVersion) && paragraph.some(isClaim)) {
      document.paragraphs[at] = plant('version', previous, document, at, random);
    } else if (random.chance(SHARE.rewrittenInNextVersion)) {
      document.paragraphs[at] = paragraph.with(random.between(0, paragraph.length - 1), writer.statement());
    }
  });
  return document;
}

/** Half of the borrowers copy the whole paragraph, and half only the claim. */
function borrow(document, lender, writer) {
  const { random } = writer;
  lender.paragraphs.slice(0, document.paragraphs.length).forEach((paragraph, at) => {
    if (!random.chance(SHARE.borrowed) || !paragraph.some(isClaim)) return;
    const copy = plant('cross-document', lender, document, at, random);
    const claimAt = paragraph.findIndex(isClaim);
    const ownWords = (sentence, index) => (index === claimAt ? sentence : writer.statement());
    document.paragraphs[at] = random.chance(0.5) ? copy : copy.map(ownWords);
  });
}

/** Gives the original's paragraph with its first claim contradicted, and records that in the document. */
function plant(relation, original, document, at, random) {
  const paragraph = original.paragraphs[at];
  const claimAt = paragraph.findIndex(isClaim);
  const claim = paragraph[claimAt];
  const reworded = random.chance(SHARE.plantsWithAnotherEdit);
  const text = reworded ? claim.rewordedRival : claim.rival;
  const sides = [
    { document: original.name, paragraph: at, text: claim.text },
    { document: document.name, paragraph: at, text },
  ];
  document.planted.push({ relation, kind: claim.kind, reworded, sides });
  return spent(paragraph.with(claimAt, { text }));
}

const isClaim = (sentence) => sentence.rival !== undefined;

/** Nothing more is planted in it, so that a pair of chunks stands for one conflict. */
const spent = (paragraph) => paragraph.map(({ text }) => ({ text }));
