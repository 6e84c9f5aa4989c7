import type { Language } from '../language.js';

export const english: Language = {
  decimalMark: '.',
  citation: /\b(?:act|regulations?|directive|law|decree|convention|treaty|statute|ordinance|dated)(?: of)?$/,
  phrases: {
    filler: `to as at by from with into onto upon about than it they them we us you he she i there here do does did has have had
      having been being be so such also too very just now still yet already currently then please that which who whom whose what
      how both either up out off via per s own ever even really simply again therefore however additionally further
      everyone anyone someone everybody anybody somebody everything anything something`,
    article: 'a an',
    determiner: 'the this these those each every any some its their our your his her my',
    preposition: 'for of in on',
    copula: 'is are was were am',
    conjunction: 'and or but if when where while because although whereas whenever whether',

    cardinal: `0: zero nought; 1: one a_single; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 8: eight; 9: nine; 10: ten;
      11: eleven; 12: twelve; 13: thirteen; 14: fourteen; 15: fifteen; 16: sixteen; 17: seventeen; 18: eighteen; 19: nineteen;
      20: twenty; 30: thirty; 40: forty; 50: fifty; 60: sixty; 70: seventy; 80: eighty; 90: ninety`,
    ordinal: `1: first; 2: second; 3: third; 4: fourth; 5: fifth; 6: sixth; 7: seventh; 8: eighth; 9: ninth; 10: tenth;
      11: eleventh; 12: twelfth; 13: thirteenth; 14: fourteenth; 15: fifteenth; 16: sixteenth; 17: seventeenth; 18: eighteenth;
      19: nineteenth; 20: twentieth; 30: thirtieth; 40: fortieth; 50: fiftieth; 60: sixtieth; 70: seventieth; 80: eightieth;
      90: ninetieth; 100: hundredth; 1000: thousandth`,
    last: 'last final',
    scale: '12: dozen; 100: hundred; 1000: thousand; 1e5: lakh; 1e6: million; 1e7: crore; 1e9: billion bn; 1e12: trillion',
    denominator: `2: half halves; 3: third(|s); 4: quarter(|s) fourth(|s); 5: fifth(|s); 6: sixth(|s); 7: seventh(|s);
      8: eighth(|s); 9: ninth(|s); 10: tenth(|s); 12: twelfth(|s); 16: sixteenth(|s); 100: hundredth(|s)`,
    joiner: 'and',
    decimalPoint: 'point',
    minus: 'minus negative',
    through: 'to through thru',
    unlimited: `unlimited limitless unrestricted uncapped unbounded unmetered infinite infinity infinitely indefinite indefinitely
      forever for_ever permanently perpetual perpetually in_perpetuity lifetime for_life no_limit without_limit any_number_of
      an_unlimited_number_of an_unlimited_amount_of no_limit_(to|on)_the_number_of`,
    quantifier:
      'free all any full whole entire immediately instantly always several many multiple waived continuously constantly null undefined disabled',

    unit: `ms: millisecond(|s) msec(|s) millis; μs: microsecond(|s); ns: nanosecond(|s); s: second(|s) sec(|s);
      min: minute(|s) min(|s); h: hour(|s) hr(|s); d: day(|s); week: week(|s) wk(|s); fortnight: fortnight(|s); night: night(|s);
      month: month(|s) mo; quarter: quarter(|s); year: year(|s) yr(|s) annum; decade: decade(|s); century: century centuries;
      workday: (business|working|work|banking)_day(|s) workday(|s); weekday: weekday(|s); calendarDay: calendar_day(|s);
      calendarMonth: calendar_month(|s); calendarYear: calendar_year(|s); workHour: (business|working)_hour(|s);
      nm: nanomet(re|er)(|s); μm: micromet(re|er)(|s) micron(|s); mm: millimet(re|er)(|s); cm: centimet(re|er)(|s);
      m: met(re|er)(|s); km: kilomet(re|er)(|s); inch: inch(|es); ft: foot feet; yd: yard(|s); mi: mile(|s);
      nmi: nautical_mile(|s); m²: square_met(re|er)(|s) sq_m sqm met(re|er)(|s)_squared; ft²: square_f(oo|ee)t sq_ft;
      cm²: square_centimet(re|er)(|s); km²: square_kilomet(re|er)(|s); ha: hectare(|s); acre: acre(|s);
      m³: cubic_met(re|er)(|s); μl: microlit(re|er)(|s); ml: millilit(re|er)(|s); cl: centilit(re|er)(|s); l: lit(re|er)(|s);
      gal: gallon(|s); pint: pint(|s); quart: quart(|s); cup: cup(|s); tsp: teaspoon(|s|ful|fuls); tbsp: tablespoon(|s|ful|fuls);
      floz: fluid_ounce(|s) fl_oz; μg: microgram(|s); mg: milligram(|s); g: gram(|s|me|mes); kg: kilogram(|s|me|mes) kilo(|s);
      t: tonne(|s); ton: ton(|s); pound: pound(|s); oz: ounce(|s);
      °C: degree(|s)_(c|celsius|centigrade) celsius; °F: degree(|s)_(f|fahrenheit) fahrenheit; K: kelvin; °: degree(|s);
      %: percent per_cent pct; point: percentage_point(|s); basisPoint: basis_point(|s);
      bit: bit(|s); B: byte(|s) octet(|s); kB: kilobyte(|s); MB: megabyte(|s); GB: gigabyte(|s); TB: terabyte(|s);
      Mbit: megabit(|s); Gbit: gigabit(|s); V: volt(|s); mV: millivolt(|s); kV: kilovolt(|s); A: amp(|s|ere|eres);
      mA: milliamp(|s|ere|eres); W: watt(|s); mW: milliwatt(|s); kW: kilowatt(|s); MW: megawatt(|s); kWh: kilowatt_hour(|s);
      Ω: ohm(|s); Hz: hertz; kHz: kilohertz; MHz: megahertz; GHz: gigahertz; N: newton(|s); Nm: newton_met(re|er)(|s);
      ftlb: foot_pound(|s) ft_lb(|s|f) lb(|f)_ft; inlb: inch_pound(|s) in_lb(|s); J: joule(|s); Pa: pascal(|s); bar: bar(|s);
      dB: decibel(|s); hp: horsepower; cal: calorie(|s); knot: knot(|s); rev: revolution(|s); px: pixel(|s);
      $: dollar(|s); USD: us_dollar(|s); EUR: euro(|s); GBP: pound(|s)_sterling; JPY: yen; CNY: yuan; INR: rupee(|s);
      CHF: swiss_franc(|s); cent: cent(|s); penny: pence penny; times: times fold`,
    times: '1: once; 2: twice double doubled; 3: thrice triple tripled; 4: quadruple quadrupled',
    frequency: `1 h: hourly; 30 min: half_hourly; 1 d: daily; 1 night: nightly; 1 week: weekly; 2 week: fortnightly;
      1 biweek: biweekly bi_weekly; 1 month: monthly; 1 bimonth: bimonthly bi_monthly; 3 month: quarterly;
      6 month: semiannual(|ly) semi_annual(|ly) half_yearly biannual(|ly); 1 year: yearly annual(|ly); 2 year: biennial(|ly);
      3 year: triennial(|ly); 2 d: on_alternate_days`,
    every: '1: every each per; 2: every_other every_second',

    month: `1: january jan; 2: february feb; 3: march mar; 4: april apr; 5: may; 6: june jun; 7: july jul; 8: august aug;
      9: september sep sept; 10: october oct; 11: november nov; 12: december dec`,
    weekday: `1: monday(|s) mon; 2: tuesday(|s) tue(|s); 3: wednesday(|s) wed(|s); 4: thursday(|s) thu(|r|rs); 5: friday(|s) fri;
      6: saturday(|s) sat; 7: sunday(|s) sun`,
    dateJoiner: 'of day_of',
    clockOffset: '15: (a_|)quarter_past; 30: half_past; -15: (a_|)quarter_to',
    namedTime: '0: midnight; 12: noon midday',
    clock: 'am: am a_m (o_clock_|)in_the_morning; pm: pm p_m (o_clock_|)in_the_(afternoon|evening); clock: o_clock',

    negation:
      'not no never none neither nobody nothing nowhere no_one no_longer without unless non under_no_circumstances fail(|s|ed|ing)_to',
    echo: 'nor anymore any_more any_longer',
    privative: `lack miss missing absent fail avoid prevent refuse refrain except instead rather only free omit skip ignore stop cease
      unable exclude empty deprecated hardly rarely seldom until outside regardless irrespective different`,
    restriction: 'only solely exclusively',
    obligation: `must: must shall; need: required mandatory compulsory obligatory obliged obligated necessary essential ha(ve|s|d)_to
      need(|s|ed) require(|s); should: should ought recommend(|s|ed) encourage(|s|d) advised advisable suggested preferably
      (expected|supposed|asked|requested|urged|invited)_to (shall|will|must)_(endeavour|endeavor|try|aim|strive)_to;
      may: may might can could optional(|ly) voluntary discretionary permitted permissible allowed entitled welcome (welcome|free|at_liberty)_to;
      forbidden: prohibited forbidden banned disallowed barred; will: will`,
    bound: `less: (less|fewer|lower|smaller|shorter|younger|lighter|slower)_than; atMost: at_most at_the_most maximum max
      or_(less|fewer|lower|below|under|shorter|smaller|younger) and_(below|under) less_than_or_equal_to upper_(limit|bound);
      more: (more|greater|higher|larger|longer|bigger|taller|wider|deeper|older|heavier|faster)_than exceed(|s|ed|ing) in_excess_of;
      atLeast: at_least minimum min or_(more|greater|higher|above|over|longer|larger) and_(above|over|up)
      (greater|more)_than_or_equal_to lower_(limit|bound); exactly: exactly precisely;
      before: before beforehand prior_to earlier_than sooner_than ahead_of or_(earlier|before) at_the_latest preceding;
      after: after afterward(|s) later_than subsequent_to or_(later|newer|after) and_(later|newer) at_the_earliest onward(|s)`,
    looseBound: `less: under below beneath; atMost: up_to; more: over above beyond; before: until till by within;
      after: from since starting`,
    idiom: `(as|if|when|where)_(needed|necessary) not_(only|just|merely|least) or_not no_(matter|doubt) (but_|)not_limited_to without_limitation none_the_less
      third_part(y|ies) first_(aid|name) second_hand one_another at_once once_(again|more) each_other double_(click|check)
      (look|looks|looking|named)_after after_all last_but_not_least fill(|s|ed)_(in|out)`,

    label: `section(|s) subsection(|s) sec sect chapter(|s) chap ch clause(|s) subclause paragraph(|s) para subparagraph article(|s)
      art appendix appendices annex(|es) exhibit(|s) figure(|s) fig(|s) page(|s) pp pg p footnote(|s) endnote equation eq
      step(|s) listing diagram illustration slide(|s) rfc(|s) cwe cve pep doi isbn issn ballot vol ref nos commit sha1 erratum errata`,
    looseLabel: `table(|s) item(|s) note(|s) line(|s) part(|s) schedule(|s) attachment rule(|s) point example exercise tutorial lesson
      question task module unit volume book title row column sheet drawing form ticket issue(|s) bug publication case order invoice
      incident request pr reference requirement control id serial build revision rev no`,
    division: 'paragraph(|s) subparagraph(|s) indent(|s) recital(|s)',
    pointer: 'see in under per',
    model: 'model(|s) series sku',
    grade: 'class grade level type size category cat tier zone group band rating stage phase priority severity',
    version: 'version(|s) ver release edition',
    document:
      'document manual guide handbook page article policy specification standard agreement terms notice report edition revision datasheet',
    stamp: `copyright last_(amended|updated|update|modified|revised|reviewed|edited|changed|checked|review) updated revised modified reviewed
      published printed generated created issued retrieved accessed supersedes superseded_by effective_date (revision|publication|issue|release|print)_date
      date_of_(issue|publication|revision) document_(version|revision|date)`,

    condition: 'if when whenever where unless without until',
    relative: 'that which who whom whose',
    example: 'example(|s) e_g for_instance suppose imagine say sample such_as',
    figure: `default(|s|ed) limit(|s|ed) quota(|s) cap(|s|ped) threshold(|s) timeout(|s) deadline(|s) fee(|s) price(|s) cost(|s) charge(|s|d)
      rate(|s) budget allowance capacity size duration period age notice expire(|s|d) valid supported`,
    generalTitle: `help faq(|s) question(|s) answers conditions rules regulations welcome onboarding overview summary information info about notes
      handbook guide manual policy policies terms brochure leaflet support general`,
    outcome: 'see notice observe find found appear look seem show display print output return work happen take become',
    novelty: 'now currently yet still anymore no_longer presently at_(present|this_time) for_the_time_being',
    street:
      'street st avenue ave road rd boulevard blvd way lane drive parkway pkwy square plaza place court quay circle highway terrace',
    telephone: 'tel telephone phone fax call calling dial hotline',
    registration: '(company|registration|registered|vat|charity|business)_(number|no|id) abn acn',
  },
  endings: 'ing ed s e y i',
  negativePrefix:
    /^(?:non|un(?!der|til|less|i[fotqv]|loosen|ravel)|dis(?!play|cover|count|clos|miss|pos|solv|ease|abilit|appoint|patch|place|trib|sent|card|till|tress|course|band|tract)|(?:in|im(?=[bmp])|il(?=l)|ir(?=r))(?!flammab|valuab|different|tense|tent|famous|terminab|hibit|habit|jur|press|plant|prove|put|come|take|form(?!al)|port|part(?!ial)|side|stall|state|stance)(?=.{2,}(?:bl[ey]|ive|ent|ant|al|ate|ect|ete|id|ous|ar|ure|ity|cy|ce|ic|ite|ly|act|ise)$))/,
  oppositeEndings: [/ful$/, /less$/],
  opposites: `enable activate on / disable deactivate off;
 true / false; yes / no; on / off; in / out; always / never; all / none;
    allow permit accept grant approve authorize admit honor / deny forbid forbidden prohibit reject refuse block ban decline disallow revoke bar drop;
    include inclusive including / exclude exclusive omit except; inclusion / exclusion; acceptance approval / rejection denial refusal;
    valid effective enforceable / void invalid expired null; legal lawful / illegal unlawful; open / close shut;
    start begin resume continue / stop halt cease suspend pause discontinue; connect attach / disconnect detach;
    present / absent missing; presence / absence; pass succeed success successful / fail failure; show shown visible display reveal / hide hidden conceal;
    add / remove subtract deduct; keep kept retain preserve / discard delete erase destroy remove drop purge clear flush wipe forfeit; install / remove uninstall;
    increase raise rise / decrease reduce lower fall; tighten tight / loosen loose slacken; engage / release disengage;
    clockwise / anticlockwise counterclockwise anti_clockwise counter_clockwise; encrypt encrypted / decrypt plaintext cleartext; encode / decode; compress / decompress;
    inflate / deflate; energize / deenergize; pressurize / depressurize; register / deregister; allocate / deallocate; select / deselect;
    centralize / decentralize; increment / decrement; ascending / descending; accelerate / decelerate; promote / demote;
    online / offline; active / idle dormant; synchronous sync / asynchronous async; symmetric / asymmetric; typical / atypical;
    normal / abnormal; safe harmless / dangerous hazardous harmful toxic; correct right / wrong; positive / negative; higher highest / lower lowest; public / private confidential;
    chargeable paid payable billable / free complimentary waived; taxable liable subject / exempt;
    contain subject / free; always / sometimes occasionally; often usually routinely frequently / rarely seldom; permanent / temporary;
    automatic automatically / manual manually; explicit explicitly / implicit implicitly; mutable writable / readonly; sure certain / doubtful;
    support / oppose; encourage recommend / discourage; agree consent / object; comply obey / violate breach; cover / exclude;
    indicated / contraindicated; guilty / innocent; full / empty; alive / dead; win won / lose lost; profit gain / loss; credit / debit;
    surplus / deficit; whitelist allowlist / blacklist blocklist denylist; respect honor / ignore; confirm / cancel deny; same identical / different;
    maximize / minimize; strengthen / weaken; extend lengthen / shorten; upgrade / downgrade; compliant / noncompliant; sufficient enough / insufficient;
    remember / forget; lock / unlock; waterproof / permeable; up / down`,
  synonyms: `fee charge cost price rate; staff employee worker personnel colleague; customer client shopper consumer; technician engineer mechanic; buyer purchaser; seller vendor supplier;
    device unit appliance machine equipment product; company firm business organization employer; application app program software;
    document file record; manual guide handbook booklet; period duration time term; amount sum total; agreement contract; doctor physician;
    medicine medication drug; tablet pill; car vehicle; shop store; folder directory; error fault failure defect; parcel package shipment;
    request call query; limit cap ceiling; person people individual; manager supervisor; holiday vacation leave; refund reimbursement;
    warranty guarantee; booking reservation; guest visitor; tenant lessee; landlord lessor; lid cover; bolt screw; picture image photo;
    salary wage pay; invoice bill; form application; notice notification; dose dosage; room space; help assistance support; check verify confirm ensure inspect examine test review;
    buy purchase; start begin commence; end finish complete; stay remain; show display; need require; get receive obtain; keep retain store hold;
    responsible liable accountable; accept take; send transmit forward; give provide supply offer; change modify alter amend edit;
    delete erase remove; tell inform notify; choose select pick; fix repair mend; return refund repay; record log; apply cover;
    share disclose; suitable appropriate fit; eligible qualified; available offered; cancel terminate; use employ; carry transport;
    qualified competent trained certified; talk lecture presentation; meeting session; student pupil learner; teacher tutor instructor;
    child kid; house home dwelling; site premises property; rubbish waste trash garbage; area zone region; route path way; item article goods;
    job task; problem issue; method procedure process; rule regulation requirement; detail information data; result outcome; reason cause;
    make create produce generate; build construct; let allow permit; submit file lodge; return send; reply respond answer; ask request;
    put place position; fit install mount; clean wash; mix stir blend; replace renew exchange swap; press push; turn rotate;
    wait pause; happen occur; include contain comprise; try attempt; find locate; see view; pay settle; issue grant award;
    run operate work; contact reach; enter type input; save store; big large; small little; quick fast rapid; whole entire; usual normal standard typical;
    main primary principal; extra additional further; about approximately roughly around; quickly promptly; carefully gently; fully completely thoroughly`,
};
