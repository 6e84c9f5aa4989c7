import type { Language } from '../language.js';

const ONES = ['ein', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun'];
const TEENS = 'zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn'.split(' ');
const TENS = ['zwanzig', 'drei(ß|ss)ig', 'vierzig', 'fünfzig', 'sechzig', 'siebzig', 'achtzig', 'neunzig'];
/** From 1 to 99. The ones come first: 21 is "einundzwanzig". */
const NUMBERS = [...ONES, ...TEENS, ...TENS.flatMap((tens) => [tens, ...ONES.map((ones) => `${ones}und${tens}`)])];
const IRREGULAR_ORDINALS: Record<string, string> = { ein: 'erst', drei: 'dritt', sieben: 'sieb(|en)t', acht: 'acht' };
const ordinalStem = (word: string, index: number): string => IRREGULAR_ORDINALS[word] ?? `${word}${index < 19 ? 't' : 'st'}`;
const E = '(|e|em|en|er|es)';

export const german: Language = {
  decimalMark: ',',
  ownLetters: /[äöüß]/,
  capitalisesNouns: true,
  numberParts:
    /((?:hundert|tausend)(?:ste[mnrs]?$)?|(?<=hundert|tausend)und|(?:mal|(?:fach|malig|(?:täg|wöch|monat|jähr|stünd|minüt)ig)(?:e[mnrs]?)?)$)/,
  citation:
    /(?:gesetz(?:es)?|buch(?:es|s)?|ordnung|fassung|bekanntmachung|richtlinie|rates|vertrag(?:es|s)?|abkommens?|urteils?|beschluss) vom$/,
  streetEnding: /(?:stra(?:ß|ss)e|str|.weg|.platz|allee|gasse|damm)$/,
  phrases: {
    filler: `zu zum zur an am auf aus mit nach von vom durch um als wie es sie er wir ihr ich man sich dass auch noch schon nur so dann
      bitte hat haben hatte sein werden worden wurde wurden jedoch jeweils bereits dabei dazu hier je deren dessen`,
    article: 'ein eine einem einen einer eines',
    determiner: `der die das den dem des dies(e|em|en|er|es) jede(|m|n|r|s) ihre(|m|n|r|s) seine(|m|n|r|s) unser${E}`,
    preposition: 'für in im bei beim',
    copula: 'ist sind war waren wird beträgt betragen',
    conjunction: 'und oder aber wenn falls weil sofern soweit sowie während ob sondern',

    cardinal: `0: null; 1: eins; 2: zwo; 1.5: anderthalb eineinhalb; ${NUMBERS.map((word, index) => `${index + 1}: ${word}`).join('; ')};
      ${ONES.slice(1)
        .map((word, index) => `${index + 2.5}: ${word}einhalb`)
        .join('; ')}`,
    ordinal: `${NUMBERS.map((word, index) => `${index + 1}: ${ordinalStem(word, index)}e(|m|n|r|s)`).join('; ')};
      100: hundertste(|m|n|r|s); 1000: tausendste(|m|n|r|s)`,
    last: `letzt${E}`,
    scale: '12: dutzend; 100: hundert; 1000: tausend tsd; 1e6: million(|en) mio; 1e9: milliarde(|n) mrd; 1e12: billion(|en)',
    denominator: `2: hälfte halb${E}; 3: drittel(|n|s); 4: viertel(|n|s); 5: fünftel(|n|s); 6: sechstel(|n|s); 7: siebtel; 8: achtel;
      10: zehntel(|n|s); 12: zwölftel(|n|s); 20: zwanzigstel; 30: dreißigstel; 100: hundertstel`,
    joiner: 'und',
    decimalPoint: 'komma',
    minus: 'minus',
    through: 'bis',
    unlimited: `unbegrenzt${E} unbeschränkt${E} unbefristet${E} unendlich${E} dauerhaft${E} lebenslang${E} beliebig_(viele|oft|lange)`,
    quantifier: `kostenlos${E} kostenfrei${E} gratis alle sofort unverzüglich immer mehrere voll${E}`,

    unit: `ms: millisekunde(|n); s: sekunde(|n) sek; min: minute(|n) min minütig${E}; h: stunde(|n) std stündig${E};
      d: tag(|e|en|es) tägig${E}; week: woche(|n) wöchig${E}; month: monat(|e|en|s) monatig${E}; quarter: quartal(|e|en|s) vierteljahr(|es);
      year: jahr(|e|en|es) jährig${E}; night: nacht nächte(|n); workday: arbeitstag(|e|en); weekday: werktag(|e|en);
      calendarDay: kalendertag(|e|en); calendarMonth: kalendermonat(|e|en|s); calendarYear: kalenderjahr(|e|en|es);
      mm: millimeter(|n); cm: zentimeter(|n); m: meter(|n); km: kilometer(|n); inch: zoll; mi: meile(|n); m²: quadratmeter(|n) qm;
      m³: kubikmeter(|n); ha: hektar; ml: milliliter(|n); l: liter(|n); tsp: teelöffel tl; tbsp: esslöffel el; μg: mikrogramm;
      mg: milligramm; g: gramm; kg: kilogramm kilo; t: tonne(|n); pound: pfund; °C: grad_celsius; °F: grad_fahrenheit; °: grad;
      %: prozent vom_hundert v_h; point: prozentpunkt(|e|en); ‰: promille; B: byte(|s); MB: megabyte; GB: gigabyte; V: volt; A: ampere;
      W: watt; kW: kilowatt; kWh: kilowattstunde(|n); Ω: ohm; Hz: hertz; Nm: newtonmeter(|n); bar: bar; dB: dezibel;
      EUR: euro(|s); cent: cent; $: dollar; CHF: franken; DEM: deutsche(|n)_mark dm; times: mal fach${E} malig${E}`,
    times: `2: doppelt${E}`,
    frequency: `1 h: stündlich${E}; 1 d: täglich${E}; 1 week: wöchentlich${E}; 2 week: zweiwöchentlich${E} vierzehntäglich${E};
      1 month: monatlich${E}; 3 month: vierteljährlich${E} quartalsweise; 6 month: halbjährlich${E}; 1 year: jährlich${E}`,
    every: '1: pro je jede(|n|s) alle; 2: jede(|n|s)_zweite(|n)',

    month: `1: januar jänner jan; 2: februar feb; 3: märz mär mrz; 4: april apr; 5: mai; 6: juni jun; 7: juli jul; 8: august aug;
      9: september sep sept; 10: oktober okt; 11: november nov; 12: dezember dez`,
    weekday: `1: montag(|s); 2: dienstag(|s); 3: mittwoch(|s); 4: donnerstag(|s); 5: freitag(|s); 6: samstag(|s) sonnabend(|s);
      7: sonntag(|s)`,
    dateJoiner: '',
    clockOffset: '15: viertel_nach; -15: viertel_vor; -30: halb',
    namedTime: '0: mitternacht; 12: mittag',
    clock: 'clock: uhr',

    negation: `nicht kein${E} nie niemals nichts niemand(|em|en) nirgends nirgendwo ohne weder keinesfalls keineswegs keinerlei
      nicht_mehr es_sei_denn`,
    echo: '',
    privative:
      'fehlen vermeiden verhindern unterlassen außer statt anstatt nur kaum ausgeschlossen ausgenommen entfallen entfällt frei',
    restriction: 'nur ausschließlich lediglich',
    obligation: `need: muss muß müssen musst müsste(|n) braucht brauchen erforderlich notwendig verpflichtet verpflichtend pflicht
      obligatorisch vorgeschrieben zwingend; should: soll(|en|te|ten|st) empfohlen empfehlenswert ratsam;
      may: kann können kannst könnte(|n) darf dürfen darfst optional freiwillig berechtigt erlaubt gestattet zulässig;
      forbidden: verboten untersagt unzulässig`,
    bound: `less: (weniger|kleiner|kürzer|niedriger|jünger|geringer)_als unterhalb unterschreite(n|t) unterschritten;
      atMost: höchstens maximal${E} max maximum längstens oder_weniger obergrenze kleiner_(|oder_)gleich;
      more: (mehr|größer|länger|höher|älter)_als oberhalb
      überschreite(n|t) überschritten übersteig(en|t); atLeast: mindestens wenigstens minimal${E} mind minimum oder_(mehr|höher) untergrenze
      größer_(|oder_)gleich;
      exactly: genau exakt; before: vor bevor vorher spätestens früher_als; after: nachdem nachher danach frühestens später_als nach`,
    looseBound: 'less: unter; atMost: bis_zu; more: über; before: bis bis_zum innerhalb binnen; after: ab seit',
    idiom:
      'nicht_(nur|zuletzt) oder_nicht ohne_weiteres vor_(allem|ort) nach_wie_vor je_nach in_acht außer_acht auf_einmal noch_einmal',

    label: `abschnitt(|e|en|s|es) unterabschnitt(|s) kapitel(|s|n) kap absatz(|es) absätze(|n) abs satz(|es) sätze(|n) halbsatz nummer(|n) nr
      nrn buchstabe(|n) buchst doppelbuchstabe ziffer(|n) ziff artikel(|s|n) art paragraph(|en) paragraf(|en) anlage(|n) anhang(|s) abbildung(|en) abb
      bild tabelle(|n) tab seite(|n) s fußnote randnummer rn rz schritt(|e) bgbl band bd az aktenzeichen rfc ticket commit`,
    looseLabel:
      'teil(|s|es) punkt zeile spalte position pos beispiel hinweis auftrag rechnung vorgang formular buch(|es) titel(|s)',
    division: 'absatz(|es) unterabsatz(|es) halbsatz(|es) spiegelstrich',
    pointer: 'siehe in unter gemäß vgl',
    model: 'modell(|e|s) baureihe serie artikelnummer',
    grade: 'klasse stufe typ größe kategorie zone gruppe schutzart schutzklasse steuerklasse',
    version: 'version(|en) ausgabe auflage',
    document: 'dokument(|s) handbuch(|s) anleitung seite richtlinie',
    stamp: `copyright stand (geändert|neugefasst)_durch zuletzt_geändert_durch zuletzt_(aktualisiert|geändert|bearbeitet|geprüft) letzte_(änderung|aktualisierung) aktualisiert veröffentlicht
      gedruckt erstellt abgerufen ausfertigungsdatum ausgabedatum neugefasst`,

    condition: 'wenn falls sofern soweit ohne',
    relative: 'welche(|r|s)',
    example: 'beispiel(|e|sweise) z_b angenommen',
    figure:
      'standard(|wert) (ober|unter|)grenze limit frist(|en) gebühr(|en) preis(|e) kosten betrag beträgt höhe dauer alter gültig',
    generalTitle:
      'hilfe faq fragen bedingungen agb ordnung willkommen überblick zusammenfassung informationen handbuch leitfaden',
    outcome: 'sehen finden erscheinen aussehen angezeigt funktionieren',
    novelty: 'jetzt nun nunmehr derzeit zurzeit noch inzwischen',
    street: '',
    telephone: 'tel telefon fax rufnummer hotline',
    registration: 'hrb hra steuernummer idnr',
  },
  endings: 'en er es em e t s',
  negativePrefix:
    /^(?:un(?!ter|kosten|menge|summe|tiefe|s)|un(?=s[^e])|nicht|in(?=akt|komp|dir|stab|kons|korr|off)|il(?=l)|ir(?=re[lgv]))/,
  oppositeEndings: [/(?:pflichtig|haltig|voll)(?:e[mnrs]?)?$/, /(?:frei|los)(?:e[mnrs]?)?$/],
  opposites: `aktivieren / deaktivieren; wahr richtig true / falsch false; ja / nein; ein an / aus; immer stets / nie niemals;
    einschalten eingeschaltet anschalten einzuschalten / ausschalten ausgeschaltet abschalten abgeschaltet auszuschalten;
    erlauben gestatten zulassen zugelassen genehmigen annehmen angenommen akzeptieren gewähren bewilligen zulässig /
    verbieten verboten untersagen ablehnen abgelehnt verweigern sperren gesperrt zurückgewiesen blockieren versagen;
    einschließlich inklusive inkl eingeschlossen enthalten inbegriffen / ausschließlich exklusive exkl ausgeschlossen ausgenommen zuzüglich zzgl;
    öffnen geöffnet offen / schließen geschlossen; starten gestartet beginnen / stoppen gestoppt beenden anhalten; gültig wirksam / nichtig;
    verbinden verbunden anschließen angeschlossen / trennen getrennt; anwesend / abwesend; vorhanden / fehlen; erhöhen steigen / senken gesenkt verringern sinken vermindern;
    anziehen festziehen / lösen lockern; verriegeln / entriegeln; sperren gesperrt / entsperren; verschlüsseln / entschlüsseln; anmelden angemeldet / abmelden abgemeldet;
    einblenden eingeblendet anzeigen angezeigt / ausblenden ausgeblendet verbergen; hinzufügen hinzugefügt / entfernen; installieren / deinstallieren;
    öffentlich / privat vertraulich; automatisch / manuell; positiv / negativ; online / offline; sicher / gefährlich; voll / leer;
    speichern gespeichert aufbewahren / löschen gelöscht; kostenpflichtig gebührenpflichtig / kostenlos gratis; bestanden erfolgreich / durchgefallen fehlgeschlagen`,
  synonyms: `gebühr entgelt preis kosten; mitarbeiter beschäftigte arbeitnehmer angestellte; gerät maschine; firma unternehmen betrieb;
    vertrag vereinbarung; frist zeitraum dauer; betrag summe; fahrzeug auto wagen; prüfen überprüfen kontrollieren; anleitung handbuch`,
};
