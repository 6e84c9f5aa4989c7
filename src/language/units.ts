import { entriesOf } from './phrases.js';

export interface Unit {
  symbol: string;
  /** Units of one dimension convert exactly. */
  dimension: string;
  factor: number;
  /** Units of one family measure the same kind of thing, like days and months, or euros and dollars. */
  family: string;
}

/** By dimension: each symbol with its size. */
const SIZES: Record<string, string> = {
  time: 'ns=1e-9 μs=1e-6 ms=1e-3 s=1 min=60 h=3600 d=86400 week=604800 fortnight=1209600',
  months: 'month=1 quarter=3 semester=6 year=12 decade=120 century=1200',
  length: 'nm=1e-9 μm=1e-6 mm=1e-3 cm=0.01 m=1 km=1e3 inch=0.0254 ft=0.3048 yd=0.9144 mi=1609.344 nmi=1852',
  area: 'mm²=1e-6 cm²=1e-4 m²=1 ha=1e4 km²=1e6 ft²=0.09290304',
  volume: 'μl=1e-6 ml=1e-3 cm³=1e-3 cl=0.01 dl=0.1 l=1 m³=1e3',
  mass: 'ng=1e-9 μg=1e-6 mg=1e-3 g=1 kg=1e3 t=1e6 oz=28.349523125 lb=453.59237 pound=453.59237',
  temperature: 'K=1 °C=1 °F=1',
  share: '%=1 ‰=0.1 ppm=1e-4 tenth=10',
  points: 'point=1 basisPoint=0.01',
  data: `bit=0.125 kbit=125 Mbit=125e3 Gbit=125e6 B=1 kB=1e3 MB=1e6 GB=1e9 TB=1e12 PB=1e15
    KiB=1024 MiB=1048576 GiB=1073741824 TiB=1099511627776`,
  voltage: 'mV=1e-3 V=1 kV=1e3 MV=1e6',
  current: 'μA=1e-6 mA=1e-3 A=1 kA=1e3',
  charge: 'mAh=1e-3 Ah=1',
  power: 'mW=1e-3 W=1 kW=1e3 MW=1e6 GW=1e9',
  energy: 'mJ=1e-3 J=1 kJ=1e3 MJ=1e6 Wh=3600 kWh=3.6e6 MWh=3.6e9',
  resistance: 'mΩ=1e-3 Ω=1 kΩ=1e3 MΩ=1e6',
  capacitance: 'pF=1e-12 nF=1e-9 μF=1e-6 mF=1e-3',
  frequency: 'mHz=1e-3 Hz=1 kHz=1e3 MHz=1e6 GHz=1e9',
  force: 'N=1 kN=1e3',
  torque: 'Ncm=0.01 Nm=1 kNm=1e3 ftlb=1.3558179483 inlb=0.112984829',
  pressure: 'Pa=1 hPa=100 kPa=1e3 MPa=1e6 mbar=100 bar=1e5 psi=6894.757293 atm=101325 mmHg=133.322387',
  substance: 'μmol=1e-6 mmol=1e-3 mol=1',
  molarity: 'nM=1e-9 μM=1e-6 mM=1e-3',
};
const CURRENCIES = '$ ¥ USD EUR GBP JPY CNY CHF CAD AUD NZD INR BRL MXN SEK NOK DKK PLN CZK KRW SGD HKD ZAR RUB'.split(' ');
const FAMILIES = `time: month quarter semester year decade century night workday weekday workHour calendarDay calendarMonth calendarYear;
  money: ${CURRENCIES.join(' ')} DEM cent penny peso yuan; volume: gal pint quart cup tsp tbsp floz; temperature: °; voltage: VAC VDC; share: point basisPoint`;
/** Symbols that convert to nothing else. */
const LONE_SYMBOLS = '° dB dBA dBm IU mEq kcal cal hp px pt dpi lm lx VA VAC VDC kVA gal tsp tbsp M';
const OTHER_SPELLINGS = `EUR: €; GBP: £; INR: ₹; KRW: ₩; RUB: ₽; BRL: R$; USD: US$; CAD: C$ CA$; AUD: A$ AU$; CNY: RMB; l: L; ml: mL; cl: cL; dl: dL;
  μl: μL; μg: mcg ug; μF: uF; lb: lbs; kB: KB; kbit: Kb kb Kbit; Mbit: Mb; Gbit: Gb; °C: ºC; °F: ºF; m²: m2; m³: m3; cm²: cm2; mm²: mm2; cm³: cm3 cc;
  Nm: N·m N-m; times: ×`;
/** Spelled out, since they are no symbols. */
const NAMED_ONLY = /^(?:week|fortnight|month|quarter|semester|year|decade|century|pound|tenth|point|basisPoint|[fi][tn]lb)$/;

/** A rate written as one symbol: so much of the first unit for each of the second. */
export const RATE_SYMBOLS = new Map(
  entriesOf('mi h: mph; km h: kph kmh; rev min: rpm; bit s: bps; kbit s: kbps; Mbit s: mbps; Gbit s: gbps; frame s: fps').map(
    ([symbol, units]) => [symbol, units.split(' ')],
  ),
);

/** May be one unit written two ways, but needn't be: a dollar isn't always American. */
const ALIKE = new Set(
  '$~USD $~CAD $~AUD ¥~JPY ¥~CNY ¥~yuan CNY~yuan GBP~pound °~°C °~°F V~VAC V~VDC weekday~workday calendarDay~d calendarMonth~month calendarYear~year kg~kilo km~kilo'.split(
    ' ',
  ),
);
const IMPERIAL = new Set('inch ft yd mi ft² oz lb pound °F psi ftlb inlb'.split(' '));

const families = new Map(entriesOf(FAMILIES));
const units = new Map<string, Unit>();
for (const [dimension, sizes] of Object.entries(SIZES)) {
  for (const [symbol, size] of sizes.split(/\s+/).map((pair) => pair.split('='))) {
    units.set(symbol, { symbol, dimension, factor: Number(size), family: families.get(symbol) ?? dimension });
  }
}

const symbols = new Map<string, string>([
  ...[...units.keys(), ...CURRENCIES, ...LONE_SYMBOLS.split(' ')]
    .filter((name) => !NAMED_ONLY.test(name))
    .map((name): [string, string] => [name, name]),
  ...entriesOf(OTHER_SPELLINGS),
]);
// "10 KG" and "10 kwh" are clear enough, but "10 mw" is not.
const byLowerCase = new Map<string, string | undefined>();
for (const [spelling, name] of symbols) {
  const lower = spelling.toLowerCase();
  const isAmbiguous = byLowerCase.has(lower) && byLowerCase.get(lower) !== name;
  if (lower.length > 1) byLowerCase.set(lower, isAmbiguous ? undefined : name);
}
byLowerCase.set('mm', 'mm');

export function unitNamed(name: string): Unit {
  return units.get(name) ?? { symbol: name, dimension: name, factor: 1, family: families.get(name) ?? name };
}

export function unitOfSymbol(text: string): Unit | undefined {
  // "Mg" is a megagram, not a milligram.
  const name = symbols.get(text) ?? (/^M[a-z]$/.test(text) ? undefined : byLowerCase.get(text.toLowerCase()));
  return name === undefined ? undefined : unitNamed(name);
}

export function inBaseUnit(amount: number, unit: Unit | undefined): number {
  if (unit?.symbol === '°C') return amount + 273.15;
  if (unit?.symbol === '°F') return ((amount - 32) * 5) / 9 + 273.15;
  return amount * (unit?.factor ?? 1);
}

/** Whether two unequal quantities are probably one, converted and rounded: 6 feet and 1.8 m, 1 GB and 1024 MB. */
export function areRoughlyEqual(amountA: number, a: Unit, amountB: number, b: Unit): boolean {
  if (ALIKE.has(`${a.symbol}~${b.symbol}`) || ALIKE.has(`${b.symbol}~${a.symbol}`)) return amountA === amountB;
  const [baseA, baseB] = [inBaseUnit(amountA, a), inBaseUnit(amountB, b)];
  if (a.dimension !== b.dimension) return [a, b].some(({ dimension }) => dimension === 'months') && isYearInDays(baseA, baseB);
  const error = Math.abs(baseA - baseB) / Math.max(Math.abs(baseA), Math.abs(baseB));
  if (a.dimension === 'data')
    return a.symbol !== b.symbol && error < 0.1 && (amountA % 256 === 0 || amountB % 256 === 0) && amountA !== amountB;
  return IMPERIAL.has(a.symbol) !== IMPERIAL.has(b.symbol) && error < (a.dimension === 'temperature' ? 0.008 : 0.03);
}

function isYearInDays(a: number, b: number): boolean {
  return Math.max(a, b) / 86400 / 365 === Math.min(a, b) / 12;
}
