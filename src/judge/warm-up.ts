import { judge } from './judge.js';

/**
 * The first verdict costs as much as hundreds of later ones, since word lists are indexed and patterns compiled for it.
 * This pays that cost while there is nothing else to do.
 */
export function warmUp(): void {
  judge(
    { text: 'From 1 May 2020, “staff” may not keep more than five parcels (see section 2.1).' },
    { text: 'From May 2021, couriers must keep at least 9 kg of parcels, as in section 3.' },
    { relation: 'version' },
  );
}
