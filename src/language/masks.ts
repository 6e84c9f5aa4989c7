export const MASKED_WORDS: string[] =
  `one two three four five six seven eight nine ten twenty thirty forty fifty sixty ninety hundred
  not no never don doesn t must should may least most enabled disabled true false seconds minutes hours days`.split(/\s+/);

export const STOP_WORDS: string[] = 'a an the of to in on at is are be and or for with by'.split(' ');

export const SPELLINGS: [british: string, american: string][] = [['colour', 'color']];
