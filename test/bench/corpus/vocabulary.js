const words = (text) => text.trim().split(/\s+/);
const phrases = (text) => text.trim().split(/\s*,\s*/);

const ONSETS = words('b br c ch cl d dr f fl g gr h j k l m p pl r s sh st t tr v w');
const VOWELS = words('a e i o u');
const CODAS = words('b d g l lt m nd p r rk sp v');
const SYLLABLES = ONSETS.flatMap((onset) => VOWELS.flatMap((vowel) => CODAS.map((coda) => onset + vowel + coda)));

/** A pronounceable word without digits, different for every number under two million. */
export function coin(number) {
  const scattered = (number * 1_000_003 + 77) % SYLLABLES.length ** 2;
  return SYLLABLES[scattered % SYLLABLES.length] + SYLLABLES[Math.floor(scattered / SYLLABLES.length)];
}

/** The frequent words are English. The long tail is coined, and stands for a corpus's jargon. */
function withTail(common, firstNumber, size, endings) {
  const tail = Array.from({ length: size }, (_, rank) => coin(firstNumber + rank) + endings[rank % endings.length]);
  return [...words(common), ...tail];
}

export const NOUNS = withTail(
  `system user file request service account record report device customer server value process order document team network
  message project contract operator payment table filter pump valve sensor panel cable module driver package session token
  invoice supplier employee manager ticket backup archive folder window button screen profile channel cluster queue worker
  client browser engine battery motor bracket housing cover seal bearing shaft gauge alarm signal circuit controller gateway
  router printer scanner label carton pallet shipment warehouse vehicle route schedule budget expense claim refund deposit
  licence certificate signature password credential permit inspector auditor reviewer author editor visitor patient sample
  reagent vessel chamber nozzle hose tank boiler heater fan duct beam column frame hinge latch handle lever switch relay
  database snapshot replica partition volume image template script plugin library compiler parser buffer socket thread
  calendar meeting agenda proposal estimate receipt ledger statement survey lesson course student tutor tenant landlord`,
  0,
  40_000,
  ['', '', 'er', '', 'ment', '', 'ion', 'et'],
);

export const VERBS = withTail(
  `check record review update create return request store load clean inspect replace adjust connect install report
  collect confirm approve submit sign print export import mount monitor measure test repair deliver archive restore
  encrypt validate compare select display handle process schedule assign protect support maintain prepare transfer
  register publish forward drain fill rotate align calibrate flush label sort count track render convert extend`,
  40_000,
  8_000,
  ['', 'ate', '', 'en'],
);

export const ADJECTIVES = withTail(
  `main current local remote shared standard primary external manual digital regional technical central spare original
  temporary portable electrical mechanical financial legal personal formal typical relevant existing separate dedicated
  standby nominal virtual physical commercial clinical thermal optical modular compact flexible certified assigned`,
  48_000,
  8_000,
  ['al', 'ic', 'ous', 'ive'],
);

export const NAMES = withTail('', 56_000, 4_000, [''])
  .filter(Boolean)
  .map((name) => name[0].toUpperCase() + name.slice(1));

export const DETERMINERS = words('the the the the the its their this that your our the');
export const PREPOSITIONS = words('of of of in in for for on with from at by to near through beside across');
export const JOINTS = phrases('and, and, because, while, so that, when, if, although, whenever, as, where, but');
export const ADVERBS = words('carefully directly then also promptly first again quietly properly briefly gently routinely');
export const OPENERS = phrases(
  'In practice, For this reason, As a result, In general, By convention, For example, In that case, Meanwhile, Similarly, However',
);
export const UNITS = words('seconds minutes hours days weeks months percent mm kg litres volts MB attempts users');
export const NUMBER_WORDS = words('two three four five six seven eight nine ten twelve fifteen twenty thirty forty sixty ninety');
export const MONTHS = words('January February March April May June July August September October November December');
export const AREAS = words('manuals policies handbook support engineering finance legal training operations research');
