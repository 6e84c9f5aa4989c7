import * as vocabulary from './vocabulary.js';

const { ADJECTIVES, ADVERBS, DETERMINERS, JOINTS, MONTHS, NAMES, NOUNS, NUMBER_WORDS, OPENERS, PREPOSITIONS, UNITS, VERBS } =
  vocabulary;

const SHARE_OF_CLAIMS = 0.25;
const SHARE_WITH_A_RIDER = 0.57;
const SHARE_OF_TOPIC_NOUNS = 0.15;

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);
const withS = (word) => (/(s|sh|ch|x)$/.test(word) ? `${word}es` : `${word.replace(/([^aeiou])y$/, '$1ie')}s`);
const withEd = (verb) => `${verb.replace(/e$/, '')}ed`;
const withIng = (verb) => `${verb.replace(/e$/, '')}ing`;

/** Writes about one topic: like a real document, it keeps coming back to a few nouns. */
export class Writer {
  constructor(random) {
    this.random = random;
    this.topic = Array.from({ length: 30 }, () => random.zipf(NOUNS));
  }

  /** Three to six sentences. */
  paragraph() {
    const sentence = () => (this.random.chance(SHARE_OF_CLAIMS) ? this.claim() : this.statement());
    return Array.from({ length: this.random.between(3, 6) }, sentence);
  }

  statement() {
    const shape = this.random.pick([
      () => `${this.clause()} ${this.place()}`,
      () => `${this.clause()} by ${withIng(this.verb())} ${this.thing()} ${this.place()}`,
      () => `${this.random.pick(OPENERS)}, ${this.clause()} ${this.place()}`,
      () => `to ${this.verb()} ${this.thing()}, ${this.verb()} ${this.thing()} ${this.place()} and ${this.action()}`,
      () => `${this.thing()} that ${withS(this.verb())} ${this.thing()} is ${withEd(this.verb())} ${this.place()}`,
      () =>
        `${withIng(this.verb())} ${this.thing()} ${withS(this.verb())} ${this.plural()}, ${this.plural()} and ${this.plural()}`,
      () => `when ${this.clause()}, ${this.plural()} ${this.action()} ${this.place()}`,
      () => `${this.random.zipf(NAMES)} ${withEd(this.verb())} ${this.thing()} ${this.place()} (see section ${this.section()})`,
      () => this.action(),
    ]);
    const rider = this.random.chance(SHARE_WITH_A_RIDER) ? `, ${this.random.pick(JOINTS)} ${this.clause()}` : '';
    return { text: `${capitalise(shape())}${rider}.` };
  }

  /** A sentence with a value or a polarity. Its `rival` disagrees, and its `rewordedRival` has another edit as well. */
  claim() {
    const [kind, predicates] = this.predicates();
    const [subject, noun, ending] = [this.thing(), this.noun(), this.place()];
    const preposition = this.random.pick(PREPOSITIONS);
    const [adjective, otherAdjective] = this.random.pickTwo(ADJECTIVES.slice(0, 40));
    const write = (predicate, quality) => `${capitalise(subject)} ${predicate} ${preposition} the ${quality}${noun} ${ending}.`;
    return {
      kind,
      text: write(predicates[0], `${adjective} `),
      rival: write(predicates[1], `${adjective} `),
      rewordedRival: write(predicates[1], this.random.chance(0.5) ? `${otherAdjective} ` : ''),
    };
  }

  predicates() {
    const { random } = this;
    const [verb, thing, unit] = [this.verb(), this.thing(), random.pick(UNITS)];
    const amount = random.between(2, 400);
    const amounts = [amount, amount + random.between(1, 90)];
    const does = `${withS(verb)} ${thing}`;
    const date = (month) => `${random.between(1, 28)} ${month} ${random.between(2019, 2027)}`;
    return random.pick([
      () => ['number', amounts.map((value) => `${does} within ${value} ${unit}`)],
      () => ['number', amounts.map((value) => `needs ${value} ${unit} to ${verb} ${thing}`)],
      () => ['number', amounts.map((value) => `is ${withEd(verb)} at ${value}.5 ${unit} by ${thing}`)],
      () => ['number', random.pickTwo(NUMBER_WORDS).map((value) => `${does} for ${value} ${unit}`)],
      () => ['date', random.pickTwo(MONTHS).map((month) => `${does} from ${date(month)}`)],
      () => ['negation', random.pickTwo([`can ${verb} ${thing}`, `cannot ${verb} ${thing}`])],
      () => ['negation', random.pickTwo([`is ${withEd(verb)} by ${thing}`, `is not ${withEd(verb)} by ${thing}`])],
      () => ['obligation', random.pickTwo(['must', 'should', 'may']).map((modal) => `${modal} ${verb} ${thing}`)],
      () => ['bound', random.pickTwo(['at least', 'at most']).map((bound) => `${does} for ${bound} ${amount} ${unit}`)],
    ])();
  }

  clause() {
    const adverb = this.random.chance(0.15) ? `${this.random.pick(ADVERBS)} ` : '';
    return `${this.thing()} ${adverb}${withS(this.verb())} ${this.thing()}`;
  }

  action() {
    return `${this.verb()} ${this.thing()}`;
  }

  place() {
    return `${this.random.pick(PREPOSITIONS)} ${this.thing()}`;
  }

  thing() {
    const adjective = this.random.chance(0.35) ? `${this.random.zipf(ADJECTIVES)} ` : '';
    const compound = this.random.chance(0.25) ? `${this.noun()} ` : '';
    const attribute = this.random.chance(0.15) ? ` ${this.random.pick(PREPOSITIONS)} ${this.plural()}` : '';
    return `${this.random.pick(DETERMINERS)} ${adjective}${compound}${this.noun()}${attribute}`;
  }

  plural() {
    return withS(this.noun());
  }

  noun() {
    return this.random.chance(SHARE_OF_TOPIC_NOUNS) ? this.random.pick(this.topic) : this.random.zipf(NOUNS);
  }

  verb() {
    return this.random.zipf(VERBS);
  }

  section() {
    return `${this.random.between(1, 14)}.${this.random.between(1, 9)}`;
  }
}

export const textOf = (paragraph) => paragraph.map((sentence) => sentence.text).join(' ');
