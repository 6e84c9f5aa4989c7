export const WARNING = 'Unplug the kiln and let it cool before you touch the heating elements.';

const NOUNS = 'glaze shelf cone clay brick wheel sponge apron ladle sieve brush tongs bucket stilt mould trowel'.split(' ');
const VERBS = 'rinses stacks weighs labels polishes carries sorts wraps'.split(' ');

/** A made-up word that is different for every number, and holds no digit. */
export function wordFor(number) {
  return `${[...number.toString(12)].map((digit) => `${'bdfgklmnprtv'[Number.parseInt(digit, 12)]}${'aiou'[number % 4]}`).join('')}x`;
}

/** A sentence that shares too few words with any other of these to be taken for its near-duplicate. */
export function sentence(number) {
  const [first, second, third, fourth, fifth] = [0, 1, 2, 3, 4].map((offset) => wordFor(100 + number * 5 + offset));
  return `The ${first} ${NOUNS[number % 16]} ${VERBS[number % 8]} ${second} ${third} beside ${fourth} ${fifth}.`;
}

export const paragraphs = (...texts) => `${texts.join('\n\n')}\n`;
