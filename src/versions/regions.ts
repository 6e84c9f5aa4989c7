const WIDER_REGIONS = ['uk', 'usa', 'emea', 'apac', 'latam', 'europe', 'asia', 'africa', 'america', 'americas'];

let regions: string[] | undefined;

/** Whether the words, in lower case, hold a country's code or English name. */
export function namesRegion(words: string[]): boolean {
  if (words.length === 0) return false;
  regions ??= [...WIDER_REGIONS, ...countries()];
  const phrase = ` ${words.join(' ')} `;
  return regions.some((region) => phrase.includes(` ${region} `));
}

function countries(): string[] {
  const names = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .flatMap((code) => {
      const name = names.of(code.toUpperCase());
      return name ? [code, name.toLowerCase()] : [];
    });
}
