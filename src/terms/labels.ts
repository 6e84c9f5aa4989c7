import { isYear, readDate } from '../language/dates.js';
import type { Line } from '../language/line.js';
import { readNumber } from '../language/number-words.js';
import { readUnit } from '../language/quantities.js';
import { SUPERSCRIPTS } from '../language/tokens.js';
import { endOfCode, isStandard, ROMAN_NUMERAL } from './codes.js';
import { referenceTerm, type Term } from './term.js';

const OUTLINE_NUMBER = /^\d{1,3}(?:\.\d{1,3})*$/;
const OBJECT_IDENTIFIER = /^[0-2](?:\.\d+){4,}$/;
const LONGEST_REMARK = 10;
const LETTER_MARK = /^(?:[a-z]|([a-z])\1|[ivx]{1,5})$/;
const NUMBER_WORD = /^(?:no|nr|n|nº|°|number|nummer|numéro|número|id|#)$/;
const ACT_NUMBER = /^\d{2,4}\/\d{1,4}$/;
const UNION = /^(?:EU|UE|EC|CE|EG|EEC|CEE|EWG|Euratom)$/;
const UNSPACED_DIVISION = /^[条條章节節款项項页頁步号號編]$/;

/** A number that names a place or a thing, and says nothing: a list mark, a reference, a footnote mark, an address. */
export function readLabel(line: Line, from: number): Term | undefined {
  const { type, text } = line.at(from);
  if (type === 'address' || (type === 'digits' && (OBJECT_IDENTIFIER.test(text) || isFolderName(line, from))))
    return referenceTerm('label', line, from, from + 1);
  if (isAppendixSection(line, from)) return referenceTerm('label', line, from, from + 2);
  if (isNumberedName(line, from)) return referenceTerm('model', line, from, from + 2);
  const model = line.match(from, 'model');
  const modelEnd = model && endOfChain(line, model.next, true);
  if (modelEnd) return referenceTerm('model', line, from, modelEnd);
  const next =
    endOfListMark(line, from) ??
    endOfFrenchItems(line, from) ??
    endOfActNumber(line, from) ??
    endOfReference(line, from) ??
    endOfOrdinalReference(line, from) ??
    endOfFootnote(line, from) ??
    endOfUnspacedReference(line, from);
  return next === undefined ? undefined : referenceTerm('label', line, from, next);
}

/** "B.4.9", but not "H.264". */
function isAppendixSection(line: Line, from: number): boolean {
  const { gap, text } = line.at(from + 1);
  return gap === '.' && /^[A-Z]$/.test(line.at(from).text) && /^\d\d?(?:\.\d\d?)*$/.test(text) && line.at(from).gap !== '.';
}

/** "pump-2", "bpo-4711", but not "under-18", "mid-2024" or "utf-8". */
function isNumberedName(line: Line, from: number): boolean {
  const { type, text, word } = line.at(from);
  const number = line.at(from + 1);
  if (type !== 'word' || number.gap !== '-' || !/^\d+$/.test(number.text) || text.slice(1) !== word.slice(1) || word.length < 2)
    return false;
  const { isStop, phrases } = line.entry(from);
  const isMeaningful =
    isStop || phrases.some(({ category }) => category !== 'label' && category !== 'looseLabel' && category !== 'model');
  return (
    !isMeaningful &&
    !isStandard(word) &&
    !/^(?:top|sub|size)$/.test(word) &&
    !isYear(number.text) &&
    !readUnit(line, from + 2) &&
    !/^-?$/.test(line.at(from + 2).gap)
  );
}

/** "Third Schedule", "Achter Abschnitt", "the second paragraph", "les deux derniers alinéas" */
function endOfOrdinalReference(line: Line, from: number): number | undefined {
  if (line.is(from, 'cardinal') && line.is(from + 1, 'last') && line.is(from + 2, 'division')) return from + 3;
  if (!line.is(from, 'ordinal') || !line.follows(from + 1)) return undefined;
  const isPart = line.is(from + 1, 'division') || (line.is(from + 1, 'label') && line.isCapitalised(from + 1));
  return isPart ? from + 2 : undefined;
}

/** French law counts its items "1°", "2°", and cites them so: "aux 2°, 3° ou 4° de l'article 5". An angle has no article. */
function endOfFrenchItems(line: Line, from: number): number | undefined {
  if (line.lexicon.name !== 'french') return undefined;
  const isItem = (at: number): boolean =>
    line.at(at).type === 'digits' && line.at(at + 1).text === '°' && !readsAsHeat(line, at + 2);
  if (!isItem(from) || !/^(?:|le|les|au|aux|du|des)$/.test(line.at(from - 1).word)) return undefined;
  let next = from + 2;
  while (isItem(next) || (line.entry(next).isStop && isItem(next + 1))) next += isItem(next) ? 2 : 3;
  return next;
}

function readsAsHeat(line: Line, index: number): boolean {
  return /^(?:C|F|Celsius)$/.test(line.at(index).text) && line.at(index + 1).gap !== "'";
}

/** The version in "~/.config/orbit/6.0/keys" is part of an address. */
function isFolderName(line: Line, index: number): boolean {
  const isSlash = (at: number): boolean => /^[/\\]$/.test(line.at(at).text) && line.at(at).gap + line.at(at + 1).gap === '';
  return line.at(index).text.includes('.') && isSlash(index - 1) && isSlash(index + 1) && line.at(index - 2).type === 'word';
}

/** "3.", "(b)", "7.2 Governing law" */
function endOfListMark(line: Line, from: number): number | undefined {
  const { type, text, word, gap } = line.at(from);
  if (type === 'symbol' && /^[①-⑳]$/.test(text)) return from + 1;
  const startsLine = from === 0 || gap.includes('\n');
  if (!startsLine && !gap.endsWith('(')) return undefined;
  const isNumber = type === 'digits' && OUTLINE_NUMBER.test(text);
  if (!isNumber && !LETTER_MARK.test(word) && !(line.at(from + 1).gap === '、' && line.is(from, 'cardinal'))) return undefined;
  const next =
    isNumber && line.at(from + 1).gap === '' && /^[a-z]$/.test(line.at(from + 1).text) && !readUnit(line, from + 1)
      ? from + 2
      : from + 1;
  const after = line.at(next).gap;
  // French law counts "1° … 2° …".
  if (
    startsLine &&
    isNumber &&
    after === '' &&
    line.at(next).text === '°' &&
    line.at(next + 1).text.length > 1 &&
    line.at(next + 1).gap === ' ' &&
    line.lexicon.name !== 'english'
  )
    return next + 1;
  if (!startsLine) {
    const opensItem = isNumber ? /[.:;,]/.test(gap) || line.is(from - 1, 'conjunction') : gap !== '(';
    return opensItem && after.startsWith(')') ? next : undefined;
  }
  if (/^(?:\)|\.\)|\.\s|、)/.test(after) || (isNumber && after === '.')) return readDate(line, from) ? undefined : next;
  // "12 Payment terms"
  const opensTitle = /^[A-Z][a-z]/.test(line.at(next).text) && after === ' ' && !line.lexicon.language.capitalisesNouns;
  if (isNumber && text.length < 3 && opensTitle)
    return readUnit(line, next) || readDate(line, from) || line.is(next, 'scale') ? undefined : next;
  const isHeading =
    line.is(next, 'determiner') ||
    line.isCapitalised(next) ||
    line.at(next).text === '|' ||
    line.at(next).text >= '\u3000' ||
    after.startsWith(':');
  return isNumber && text.includes('.') && (isHeading || text.split('.').length > 2) && !readUnit(line, next) ? next : undefined;
}

/** "§ 3", "Figure 5b", "ticket #4821", "sections 4 and 5", "see 4.2" */
function endOfReference(line: Line, from: number): number | undefined {
  const { text, word, type, gap } = line.at(from);
  // GitLab's merge request "!812"
  if (type === 'digits' && /[ (]!$/.test(gap)) return from + 1;
  if (type === 'digits') return isPointedAt(line, from) ? endOfChain(line, from, false) : undefined;
  if (type === 'symbol' && /^[§¶#№]$/.test(text))
    return endOfChain(line, line.at(from + 1).text === text ? from + 2 : from + 1, false);
  if ((word === 'n' || word === 'nº') && /[º°]/.test(word + line.at(from + 1).text)) return endOfChain(line, from, false);
  const sure = line.match(from, 'label');
  const cue = sure ?? line.match(from, 'looseLabel');
  if (!cue || (/^(?:[a-z]|no|al)$/.test(word) && !line.at(cue.next).gap.startsWith('.'))) return undefined;
  const next = endOfChain(line, cue.next, false) ?? (sure && endOfSpelledNumber(line, sure.next));
  if (sure || next === undefined || next > cue.next + 1 || word === 'no') return next;
  const counts = line.isCounted(next) && !line.isCapitalised(next) && /^\d{1,3}$/.test(line.at(cue.next).text);
  // "Order 5 boxes" and "issue 5 refunds", but not "Table 5 lists" or "in table 5 below".
  return counts && /^(?:order|issue|request|schedule|build|control|form|book|note)$/.test(word) ? undefined : next;
}

/** "see chapter nine", "Chapter Nine lists", but not "in this chapter nine of the rules apply". */
function endOfSpelledNumber(line: Line, from: number): number | undefined {
  const { gap, type } = line.at(from);
  if (gap !== ' ' || type !== 'word' || !line.is(from, 'cardinal') || line.is(from, 'article')) return undefined;
  // English puts no "the" or "this" before a numbered part.
  if (line.lexicon.name === 'english' && line.is(from - 2, 'determiner')) return undefined;
  const next = readNumber(line, from)?.next;
  if (next === undefined || readUnit(line, next)) return undefined;
  return line.isCapitalised(from) || !line.isCounted(next) ? next : undefined;
}

/** An act of the European Union: "(EU) 2016/425", "95/46/EC". */
function endOfActNumber(line: Line, from: number): number | undefined {
  if (line.at(from).type !== 'digits' || !ACT_NUMBER.test(line.at(from).text)) return undefined;
  if (line.at(from + 1).text === '/' && UNION.test(line.at(from + 2).text)) return from + 3;
  return line.at(from).gap.startsWith(')') && UNION.test(line.at(from - 1).text) ? from + 1 : undefined;
}

function isPointedAt(line: Line, index: number): boolean {
  const parts = line.at(index).text.split('.');
  if (parts.length < 2 || parts.some((part) => !/^[1-9]\d?$/.test(part))) return false;
  return (
    (parts.length > 3 && parts.every((part) => Number(part) < 30) && parts[0] !== parts[1]) ||
    (line.is(index - 1, 'pointer') && !line.isCounted(index + 1))
  );
}

/** The numbers after a cue, with whatever joins them. */
function endOfChain(line: Line, from: number, allowsColon: boolean): number | undefined {
  let at = from;
  while (at < from + 2 && NUMBER_WORD.test(line.at(at).word)) at++;
  const { gap } = line.at(at);
  if (!/^\.? ?\(?$|^-$/.test(gap) && !((allowsColon || at > from) && /^\.?: ?$/.test(gap))) return undefined;
  // "See the table. 5 rows are new."
  if (gap === '. ' && at === from && line.at(from - 1).text.length > 6) return undefined;
  let end = endOfIdentifier(line, at);
  while (end !== undefined) {
    const beyond = pastRemark(line, end);
    const isJoined =
      line.is(beyond, 'conjunction') || line.is(beyond, 'through') || /^(?:of|von|sur|de)$/.test(line.at(beyond).word);
    const start = isJoined ? beyond + 1 : beyond;
    const link = line.at(start).gap;
    const isSubdivision =
      /^\)? ?\($/.test(link) &&
      line.at(start).text.length < 5 &&
      (line.at(start + 1).gap[0] === ')' || start + 1 === line.length);
    const further = isSubdivision ? start + 1 : endOfIdentifier(line, start);
    const continues =
      isSubdivision ||
      ((isJoined || /^(?:\)?, ?| ?- ?|\.)$/.test(link)) &&
        (line.at(start).text.includes('.') || !countsSomething(line, further)));
    if (further === undefined || !continues) break;
    end = further;
  }
  return end;
}

/** "Sections 3 (Fees), 4 and 7" goes on behind the bracket, unless that holds a number or a rule of its own. */
function pastRemark(line: Line, from: number): number {
  if (line.at(from).gap !== ' (') return from;
  for (let at = from; at < from + LONGEST_REMARK && line.at(at).type === 'word' && !line.is(at, 'negation'); at++) {
    if (at > from && line.at(at + 1).gap.startsWith(')')) return at + 1;
    if (line.at(at + 1).gap.startsWith(')')) return line.at(at).text.length > 3 ? at + 1 : from;
  }
  return from;
}

function countsSomething(line: Line, index: number | undefined): boolean {
  return index !== undefined && line.isCounted(index) && !line.is(index, 'label') && /s$/.test(line.at(index).word);
}

function endOfIdentifier(line: Line, from: number): number | undefined {
  const { type, text } = line.at(from);
  if (type === 'address') return from + 1;
  if (type !== 'digits') {
    // "article L. 4121-1"
    if (/^[LRD]$/.test(text) && /^\.? ?$/.test(line.at(from + 1).gap) && /^\d{3}/.test(line.at(from + 1).text)) return from + 2;
    const isLetter = /^[A-Z]$/.test(text) && !(line.entry(from).isStop && line.isCounted(from + 1) && text === 'I');
    return endOfCode(line, from) ?? (isLetter || ROMAN_NUMERAL.test(text) ? from + 1 : undefined);
  }
  const number = readNumber(line, from);
  const unit = readUnit(line, number?.next ?? from + 1);
  const isLetter =
    line.at(from + 1).text.length === 1 &&
    line.at(from + 1).type === 'word' &&
    (line.at(from + 1).gap === '' || line.at(from + 2).gap[0] === '.');
  if ((unit && !isLetter) || (unit && line.at(from + 1).text >= '\u3000') || readDate(line, from)) return undefined;
  return endOfCode(line, from) ?? from + 1;
}

/** "quiet¹", "quiet[12]", and "quiet.3", where a PDF has lost the raising. */
function endOfFootnote(line: Line, from: number): number | undefined {
  const { type, text, gap } = line.at(from);
  // The manual page "crontab(5)"
  if (
    gap === '(' &&
    /^[1-8]$/.test(text) &&
    /^[a-z]{3}/.test(line.at(from - 1).text) &&
    /^\)(?:[ ,.]|$)/.test(line.at(from + 1).gap)
  )
    return from + 1;
  if (type === 'digits')
    return /^[.,]$/.test(gap) && text.length < 3 && /^[a-z]{4}/.test(line.at(from - 1).text) ? from + 1 : undefined;
  if (type !== 'symbol') return undefined;
  // The ² of x² is a power.
  if (SUPERSCRIPTS.includes(text[0])) return gap === '' && /^[a-z]$/i.test(line.at(from - 1).text) ? undefined : from + 1;
  if (text !== '[') return undefined;
  const at = line.at(from + 1).text === '^' ? from + 2 : from + 1;
  let end = endOfCode(line, at) ?? (/^[1-9]\d{0,2}(?:,\d+)*$/.test(line.at(at).text) ? at + 1 : undefined);
  // Glued to a word, "[3, 4]" is two marks. On its own it may be an interval.
  while (end !== undefined && gap.trim() === gap && from > 0 && line.at(end).type === 'digits') end++;
  return end !== undefined && line.at(end).text === ']' ? end + 1 : undefined;
}

/** 第3条, 第三章, 12ページ */
function endOfUnspacedReference(line: Line, from: number): number | undefined {
  const { type, text } = line.at(from);
  if (type === 'digits')
    return line.at(from + 1).text === 'ペ' && line.text(from + 1, from + 4) === 'ページ' ? from + 4 : undefined;
  const number = text === '第' ? readNumber(line, from + 1) : undefined;
  return number && UNSPACED_DIVISION.test(line.at(number.next).text) ? number.next + 1 : undefined;
}
