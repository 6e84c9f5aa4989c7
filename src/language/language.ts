/**
 * Lower-case phrases with white space between them. An underscore joins the words of one phrase, and brackets list
 * endings: "at_least minute(|s)".
 */
export type List = string;

/** Lists that each have a meaning: "min: minute(|s) mins; h: hour(|s)". */
export type Table = string;

/** The phrases that the readers look for. */
export interface Phrases {
  /** Function words beyond those of the next five lists. Changing one changes no subject. */
  filler: List;
  /** Indefinite articles, which also mean "one". */
  article: List;
  determiner: List;
  /** Those that can introduce a subject: "for adults". */
  preposition: List;
  copula: List;
  /** These start a new clause. */
  conjunction: List;

  cardinal: Table;
  ordinal: Table;
  /** May stand where an ordinal stood: "the first day" / "the last day". */
  last: List;
  /** Multiplies what stands before it. */
  scale: Table;
  denominator: Table;
  /** Stands inside a number, as in "a hundred and one". */
  joiner: List;
  decimalPoint: List;
  minus: List;
  /** Joins the two ends of a range. */
  through: List;
  unlimited: List;
  /** May stand where a number stood: "5 euros" / "free". */
  quantifier: List;

  /** By the symbol in units.ts. Any other meaning is a unit that converts to nothing else. */
  unit: Table;
  /** "Once" and "twice", by count. */
  times: Table;
  /** By period: a count and a unit. */
  frequency: Table;
  /** By the number of periods: "every", "every other". */
  every: Table;

  month: Table;
  weekday: Table;
  /** Stands inside a date, as in "3rd of May". */
  dateJoiner: List;
  /** By hour. */
  namedTime: Table;
  /** Stands beside an hour: am, pm, or "clock" where it tells neither. */
  clock: Table;
  /** Stands before an hour, by the minutes that it adds: "quarter past". */
  clockOffset: Table;

  negation: List;
  /** Only repeats a negation nearby ("ne … pas", "no … nunca"), and is one where there is no other. */
  echo: List;
  /** Negative in sense, so that it can replace a negation: "does not have" / "lacks". */
  privative: List;
  /** must, need (whose negation is "may"), should, may, forbidden or will. */
  obligation: Table;
  /** Makes a duty of a permission: "may only". */
  restriction: List;
  /** less, atMost, more, atLeast, exactly, before or after. */
  bound: Table;
  /** The same, but only next to a value: "over 5", not "over the wall". */
  looseBound: Table;
  /** Holds a negation, number or bound that is none: "not only", "third party". */
  idiom: List;

  /** What follows is a reference: "section 4". */
  label: List;
  /** The same, unless the number counts something: "issue 12", but not "issue 12 refunds". */
  looseLabel: List;
  /** Parts of a law that are cited by their place: "the second paragraph". */
  division: List;
  /** A dotted number that follows is a reference: "see 4.2". */
  pointer: List;
  /** What follows names a product: "model 4300". */
  model: List;
  /** What follows is a value, though it may look like a name: "class FFP2". */
  grade: List;
  version: List;
  /** What a document calls itself. */
  document: List;
  /** Dates and versions nearby are the document's own: "last updated". */
  stamp: List;

  /** Opens a clause that only says when a rule applies: "if". */
  condition: List;
  /** Opens a clause that only describes a thing: "which". */
  relative: List;
  /** What follows is made up: "for example". */
  example: List;
  /** Names a figure that people rely on: "limit", "default", "fee". */
  figure: List;
  /** In a title, it says what kind of text follows, and not which of many things the text is about: "Help", unlike "Masonry paint". */
  generalTitle: List;
  /** A verb for what comes about by itself. Before it, a modal says how likely that is, and sets no rule: "you should see". */
  outcome: List;
  /** Says that a state of things is new, or may not last: "now", "yet". */
  novelty: List;
  /** Ends or starts the name of a street. */
  street: List;
  /** Digits that follow are a telephone number. */
  telephone: List;
  /** Digits that follow are a company's number in a register. */
  registration: List;
}

export interface Language {
  decimalMark: '.' | ',';
  /** Letters that point to this language. */
  ownLetters?: RegExp;
  /** Capitals then say nothing about names. */
  capitalisesNouns?: true;
  /** Splits number words that are written as one. */
  numberParts?: RegExp;
  /** Matches the words before the date of a cited act. */
  citation?: RegExp;
  /** Matches the name of a street that is one word, before its house number. */
  streetEnding?: RegExp;
  phrases: Phrases;
  /** Inflections, which are stripped one after another to compare words. */
  endings: List;
  /** "allow permit / deny forbid; …": each word on the left is the polar opposite of each on the right. */
  opposites: string;
  /** Matches a negating prefix at the start of a word. */
  negativePrefix?: RegExp;
  /** Endings that oppose each other, as in "harmful / harmless". */
  oppositeEndings?: [positive: RegExp, negative: RegExp];
  /** "fee charge; …": words that name the same subject. */
  synonyms: string;
}
