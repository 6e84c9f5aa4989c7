import { WordSenses } from '../language/word-senses.js';
import type { Passage } from '../model/judgement.js';
import { negatedBound, stanceOf } from './polarity-terms.js';
import { type Reading, read } from './reading.js';

/** What a text states, apart from its wording. */
interface Stated {
  /** In order, without labels and stamps. */
  values: string[];
  bounds: string[];
  obligations: string[];
  /** Negations and negative words, such as "disabled". */
  negatives: number;
}

/**
 * Equal for two wordings that state the same values, polarity, obligation and bounds. It sees one text alone, so it can't
 * tell where a negation applies: only the score says whether two texts conflict.
 */
export function valueKey(passage: Passage): string {
  const { values, bounds, obligations, negatives } = statedIn(read(passage.text));
  return [values.join(','), bounds.join(','), obligations.join(','), negatives].join(';');
}

function statedIn({ line, terms }: Reading): Stated {
  const senses = WordSenses.of(line.lexicon);
  const stated: Stated = { values: [], bounds: [], obligations: [], negatives: 0 };
  for (const term of terms) {
    if (term.value) {
      const isPronoun =
        term.value.isWeak &&
        !term.value.unit &&
        !line.isCounted(term.next) &&
        [1, 2].some((back) => line.is(term.from - back, 'determiner') || line.is(term.from - back, 'article'));
      if (!isPronoun || term.value.manner === 'ordinal') stated.values.push(term.key.slice(1));
    } else if (term.role === 'bound') {
      // "no more than" is "at most".
      const isNegated = terms
        .slice(Math.max(0, term.index - 3), term.index)
        .some((other) => other.role === 'negation' && other.clause === term.clause);
      stated.bounds.push(isNegated ? negatedBound(term.meaning) : term.meaning);
      if (isNegated) stated.negatives--;
    } else if (term.role === 'obligation') {
      if (term.meaning === 'forbidden') stated.negatives++;
      const stance = stanceOf(line, terms, term);
      if (stance !== 'will') stated.obligations.push(stance);
      if (term.meaning === 'need' && stance === 'may') stated.negatives--;
    } else if (term.role === 'negation' || (term.role === 'word' && senses.isNegative(term.form))) {
      stated.negatives++;
    }
  }
  return stated;
}
