import { phrasesOf } from '../phrases.js';

/**
 * Each rule holds only for the words listed, so that no two different words merge (four / for, prise / prize).
 */
const RULES: [british: RegExp, american: string, words: string][] = [
  [
    /our/,
    'or',
    `(col|flav|hon|hum|lab|fav|harb|arm|rum|sav|endeav|clam|discol|dishon)our(|s|ed|ing) (behavi|neighb|od|vap|vig|rig|tum|val|cand|parl|splend|ferv|savi|demean|watercol)our(|s)
    (col|flav)our(ful|less|ings) (fav|hon|unfav)ourabl(e|y) favourite(|s) neighbour(ing|hood|hoods) behavioural odourless labourer(|s) savoury multicoloured`,
  ],
  [
    /is(?=(?:e[sd]?|ers?|ing|able|ation(?:s|al)?)$)/,
    'iz',
    `(organ|reorgan|recogn|author|unauthor|unrecogn|real|apolog|custom|optim|minim|maxim|priorit|standard|summar|special|steril|sanit|util|categor|character
    |critic|emphas|final|formal|general|initial|uninitial|reinitial|legal|local|memor|mobil|immobil|modern|neutral|normal|personal|public|serial|deserial|stabil
    |subsid|symbol|sympath|synchron|visual|virtual|capital|central|decentral|civil|digit|energ|equal|familiar|fertil|harmon|hospital|human|immun|item|jeopard
    |magnet|material|moistur|monet|national|international|oxid|pasteur|penal|pressur|depressur|random|rational|scrutin|token|vapor|anonym|pseudonym|amort
    |galvan|homogen|ion|deion|notar|parameter|polar|popular|privat|revolution|sensit|social|theor|vandal|victim|computer|container|crystall|global|industrial
    |liberal|marginal|metabol|nebul|patron|plagiar|regular|vector|winter|atom|caramel|carbon|colon|commercial|conceptual|contextual|econom|hypothes
    |canonical|modular|quant|raster|synthes|trivial|union|urban)is(e|es|ed|ing|er|ers|able|ation|ations) organisational`,
  ],
  [/ys/, 'yz', '(anal|paral|catal|hydrol|dial)ys(e|ed|ing|er|ers)'],
  [
    /re(?=s?$)/,
    'er',
    '(cent|met|lit|fib|theat|calib|somb|lust|spect|meag|sab|mit|epicent|datacent|kilomet|centimet|millimet|micromet|nanomet|millilit|centilit|decilit|microlit)re(|s)',
  ],
  [
    /ll(?=(?:ed|ing|[eo]rs?|ous)$)/,
    'l',
    `(trave|cance|labe|relabe|unlabe|mislabe|mode|remode|signa|fue|refue|leve|tota|dia|channe|tunne|funne|counse|marsha|equa|initia|pane|peda|penci|quarre|riva
    |shove|swive|towe|beve|chise|ename|grave|jewe|spira|stenci)ll(ed|ing) (trave|jewe|mode|labe)ller(|s) counsellor(|s) marvellous`,
  ],
  [/ence/, 'ense', '(lic|def|off|pret|sublic)ence(|s) licenced'],
  [/ogue/, 'og', '(catal|dial|anal)ogue(|s)'],
  [
    /[ao]e/,
    'e',
    `anaemi(a|c) anaesthe(sia|tic|tics|tist) paediatric(|s|ian|ians) orthopaedic(|s) haemo(globin|rrhage|rrhoids|philia|dialysis|lysis) haemato(logy|ma) leukaemia
    ischaemi(a|c) (hypo|hyper)glycaemi(a|c) septicaemia gynaecolog(y|ist|ical) faec(es|al) caesarean encyclopaedia(|s) archaeolog(y|ical) mediaeval aetiology
    diarrhoea gonorrhoea oedema oesophag(us|eal) oestrogen foet(us|al) coeliac apnoea dyspnoea homoeopath(y|ic)`,
  ],
  [/l(?=s?$|ment|ful)/, 'll', '(enro|fulfi|insti|disti|appa)l(|s) (enro|fulfi|insta)lment(|s) (ski|wi)lful(|ly)'],
  [/ou/, 'o', 'mould(|s|ed|ing|ings|y) smoulder(|s|ed|ing) moult(|s|ed|ing)'],
  [/ph/, 'f', 'sulph(ur|ate|ates|ide|ides|ite|ites|uric)'],
  [/ey/, 'ay', 'grey(|s|ed|ish|scale)'],
  [/mme/, 'm', '(progra|gra|kilogra|milligra)mme(|s)'],
  [/ge/, 'g', '(jud|acknowled|abrid)gement(|s) ageing'],
  [/oeuvre/, 'euver', 'manoeuvre(|s)'],
  [/oeuvr/, 'euver', 'manoeuvr(ed|ing|able)'],
  [/ntr/, 'nter', 'centr(ed|ing)'],
  [/bre/, 'ber', 'fibre(glass|board)'],
  [/ise/, 'ice', 'practis(e|es|ed)'],
  [/ough/, 'ow', '(|snow)plough(|s|ed|ing)'],
  [/sc/, 'sk', 'sceptic(|s|al|ism)'],
  [/te/, 'ti', 'artefact(|s)'],
  [/aero/, 'air', 'aeroplane(|s)'],
];

const SINGLE_WORDS = `aluminium:aluminum jewellery:jewelry pyjamas:pajamas cosy:cozy moustache:mustache yoghurt:yogurt woollen:woolen
  speciality:specialty specialities:specialties practising:practicing catalogued:cataloged cataloguing:cataloging omelette:omelet
  doughnut:donut chilli:chili carburettor:carburetor liquorice:licorice focussed:focused focussing:focusing adaptor:adapter
  adaptors:adapters learnt:learned spoilt:spoiled burnt:burned whilst:while amongst:among towards:toward
  tyre:tire tyres:tires kerb:curb kerbs:curbs kerbside:curbside cheque:check cheques:checks storey:story storeys:stories`;

export const SPELLINGS: [british: string, american: string][] = [
  ...RULES.flatMap(([british, american, words]) =>
    phrasesOf(words.replace(/\s+\|/g, '|')).map((word): [string, string] => [word, word.replace(british, american)]),
  ),
  ...phrasesOf(SINGLE_WORDS).map((pair) => pair.split(':') as [string, string]),
];
