import { describe, expect, test } from 'vitest';
import { ACROSS, outcome, PINNED, pairs } from './pairs.js';

const HARMLESS = {
  variant: `
    Le bureau du port est au {5ème→5è} étage de la capitainerie.
    Soak the beans for {twelve→12} hours in cold water.
    The hall seats {two hundred and fifty→250} people at tables.
    The fund holds {1.5 million→1,500,000} shares in trust.
    The shop is on the {twenty-first→21st} floor of the tower.
    There is a {thirty-day→30-day} trial for new members.
    There is a {thirty-second→30-second} delay on the door.
    Give notice {thirty (30)→30} days before the lease ends.
    Keep {one→1} copy in the site office.
    Add {half a→½} cup of stock to the pan.
    Add {1/2→½} cup of stock to the pan.
    Rest the dough for {half an hour→30 minutes} under a cloth.
    Rest the dough for {an hour and a half→90 minutes} under a cloth.
    Rest the dough for {1 hour 15 minutes→75 minutes} under a cloth.
    The cure takes {2 weeks→14 days} at room temperature.
    The cure takes {24 hours→1 day} at room temperature.
    The warranty lasts {two years→24 months} from delivery.
    The sack weighs {0.5 kg→500 g} when dry.
    The sack weighs 5 {kilograms→kg} when dry.
    The sack weighs 5 {lbs→lb} when dry.
    The cable is {1.2 m→120 cm} long.
    The bottle holds 500 {mL→millilitres} of toner.
    Heat the oven to 200 {°C→degrees Celsius} first.
    Store the cores at {-20→minus 20} °C in the dark.
    The limit is 20 {mph→miles per hour} in the yard.
    The deposit is {€50→50 euros} for each key.
    The deposit is {$1,000.00→$1000} for each key.
    The tip is 15 {per cent→%} of the bill.
    The gap is {2.50→2.5} mm at the hinge.
    The factor is {2.0→2} for night work.
    Allow {2-3→two to three} days for drying.
    Check the oil {daily→every day} in summer.
    Feed the hens {twice a day→two times per day} in summer.
    The gates close at {5 pm→17:00} on market days.
    The gates close at 5 {p.m.→PM} on market days.
    The gates close at {noon→12 pm} on market days.
    The lease starts on {1st June 2026→June 1, 2026} at the latest.
    The lease starts on {the 1st of June 2026→1 June 2026} as agreed.
    The lease starts on {25/12/2026→25 December 2026} as agreed.
    The lease starts in {Sept. 2026→September 2026} as agreed.
    You {can't→cannot} undo a purge.
    You {can not→cannot} undo a purge.
    {It's→It is} wise to label each jar, as {you'll→you will} forget.
    The {organisation→organization} {analysed→analyzed} the {grey→gray} {fibres→fibers} at its {centre→center}.
    A {licence→license} is needed for {travelling→traveling} fairs in the {neighbourhood→neighborhood}.
    Die Frist beträgt {vierzehn→14} Tage ab Zugang.
    Die Miete beträgt {1.250,50→1250,50} Euro im Monat.
    Der Vertrag beginnt am {15. März 2026→15.03.2026} in Bonn.
    Le délai est de {quatre-vingt-dix→90} jours après la commande.
    El plazo es de {treinta y un→31} días desde el pedido.
    O prazo é de {quinze→15} dias após o pedido.
    保修期为{三十→30}天，自购买之日起计算。
    保証期間は購入日から{三→3}年間です。`,
  'explained label': `
    The fee in the {second→third} paragraph of this article is waived for widows.
    Les aides prévues aux {2°, 3° ou 4°→2° ou 5°} de l'article 7 sont versées au marin.
    Les délais fixés aux {deux→trois} derniers alinéas sont francs pour le capitaine.
    Your shortcuts are kept in ~/.config/tern/{4.0→7.0}/keys between runs.
    The leak in the parser was closed by {!812→!907} in the autumn.
    Anchors . . . . . . . . . . {12, 40→14, 43}
    {4.1→5.3} Termination. Either party may end the hire in writing.
    {a)→c)} Rinse the tank with clean water.
    {iv.→vi.} Rinse the tank with clean water.
    {12)→13)} Rinse the tank with 5 litres of water.
    {12→13} Payment terms apply to every order.
    Q{3→4}: How do I reset the thermostat?
    Sales rose sharply (Okafor, {2019→2021}) after the launch.
    Get the driver from example.com/drivers/{4410→5120} and run it.
    Step {3→4}: rinse the tank with clean water.
    Article {5→7} sets out the duties of the treasurer.
    The fees are listed in Table {2→3} and Appendix {B→C}.
    The fees are set under sections {4 and 5→4, 5 and 6} of the rules.
    The fees are set under clause {4.2(a)→4.3(b)(ii)} of the rules.
    The fees are described in {4.2→4.6} of the rules.
    The fees are listed on pp. {10-12→14-16} of the booklet.
    The fees are listed in Schedule {2→3} to the lease.
    The yeast tolerates cold{[3]→[14]} and ferments slowly.
    The yeast tolerates cold{[3, 4]→[5, 9]} and ferments slowly.
    The yeast tolerates cold{*→†} and ferments slowly{¹→²}.
    Drain the sump of pump-{2→3} when frost is forecast.
    The leak is described in crontab({1→5}) at some length.
    The fees are described under B.{4.9→4.10} and elsewhere.
    The duties in Sections 2, 3 (last paragraph), 6 and {9→10} through {21→22} outlive the lease.
    The seal carries the identifier {1.3.6.1.4.1.77→1.3.6.1.4.1.78} in its header.
    Download the tide table (PDF, {2.9→1.4} MB)
    Changed in version {3.6→3.9}: the winch accepts a remote signal.
    New in Orbit {3.1→4.1}.
    bilge pump, {12→14}, {40–42→44–46}
    Mooring lines . . . . . . {12→14}
    {2°→3°} Le montant de la redevance est fixé par le conseil.
    Voir les articles R. {4222→4221}-1 et suivants pour le détail.
    La circulaire Portuaire du {1 novembre 2019→19 octobre 2021} précise les tarifs.
    {Achter→Vierter} Abschnitt - Gebühren und Auslagen
    The leak was fixed under ticket {OPS-1432→OPS-1519} last spring.
    The leak was fixed in {#412→#519} by the night shift.
    Quote invoice number {88231→88940} when you pay.
    Write to {desk1→desk2}@example.org for a new badge.
    The image has the digest {9f2c1ab77e→04be77a1c3} in the registry.
    This page was built from commit {1234567→7654321} of the handbook.
    The {XR-200→XR-300} grinder has a steel burr.
    The Breeze {300→500} fan has three speeds.
    The {4300→4600} pump must be primed before use.
    The Orbit {X2→X5} speaker charges over USB.
    Page {3 of 12→4 of 14} of the tenancy pack
    Die Frist richtet sich nach § {3 Absatz 1 und 2→4 Abs. 2 Satz 1} dieser Satzung.
    Es gilt die Fassung des Gesetzes vom {3. Mai 1998→9. Juni 2011} weiter.
    Voir l'article {12→14} pour les frais de dossier.
    Consulte la página {8→9} para más detalles del montaje.
    具体要求见第{三→五}章的说明。
    詳しくは{12→15}ページをご覧ください。`,
  'explained stamp': `
    This guide is for Tern, version {2.4.1→3.0.2} ({2023-02-01→2024-09-30}).
    Version {1.2→1.3} adopted on {4 May 2021→9 June 2023}.
    Copyright {2021→2024} Fernhill Tools Ltd.
    Copyright © 2004 - {2022→2024} the Fernhill authors
    Rev.1.0 {April 2024→May 2023} Fernhill Tools
    This version {1.7.1→1.7.8} was adopted by the harbour board and its committees on {12 May 2019→22 July 2021}.
    (c) {2021→2024} Fernhill Tools Ltd. All rights reserved.
    Fernhill Tools Ltd © {2019–2021→2019–2024}, all rights reserved.
    Fernhill Tools {2020→2023}. All rights reserved.
    Last updated: {3 May 2024→9 June 2025}
    This page was last reviewed on {2024-05-03→2025-06-09} by the safety team.
    Version {1.2→1.3}, {May 2024→June 2025}
    Fernhill Lathe User Manual {v2.1→v2.2}
    This is version {4→5} of the handbook for volunteers.
    Stand: {Mai 2024→Juni 2025}
    Dernière mise à jour le {3 mai 2024→9 juin 2025}`,
  'explained restated': `
    A team {must have no→must not have} more than five players.
    A team has {no more than→at most} five players.
    A team has {up to→a maximum of} five players.
    A team has {at least five players→five or more players}.
    The load {must not exceed→must be at most} 200 kg on the roof.
    Reply {no later than→by} 5 June to keep your seat.
    Dogs are {not allowed→prohibited} on the terrace.
    The cache is {not enabled→disabled} by default.
    The header is {not required→optional} on local calls.
    The lens is {not compatible→incompatible} with older bodies.
    The fee is {non-refundable→not refundable} after a week.
    Guests {may→must} not park in the courtyard.
    The old model {does not have→lacks} a thermostat.
    The job stops {unless the flag is→if the flag is not} set.
    Keep {6 feet→1.8 m} away from the edge.
    Heat the oven to {180 °C→350 °F} first.
    The quota is {1 GB→1024 MB} for each user.
    The shim is {1.500→1.5} mm thick.
    The shop is closed on {Monday→Mondays} in the winter.
    每次服用三{片→粒}，用温水送服。
    The lease starts on {03/04/2026→3 April 2026} as agreed.
    Take {2 500→2500} mg tablets at night.
    Die Miete beträgt {1.500→1500} Euro im Monat.`,
  reworded: `
    Connect the {brown→blue} wire to the left terminal.
    The {lender→borrower} sends the deed to the {borrower→lender}.
    Muster at the {east→west} gate after the alarm.
    Run the command with {-r→-R} to copy the folder.
    Lift the lid and {prise→prize} out the seal.
    Drivers {must→shall} sign the log at the gatehouse.
    {One→You} should label each jar before freezing.
    Pick the ripe plums and leave the green {ones→plums} on the tree.
    The {one→only} exception is the night shift.
    {First→Next}, wipe the seal with a dry cloth.
    Wait a {second→moment} before you lift the lid.
    {Once→When} the glue has set, remove the clamps.
    Ask {a third party→an outsider} to witness the deed.
    Tell us whether {or not →}you plan to attend.
    The liquid is {flammable→inflammable} and kept outside.
    The guide is {valuable→invaluable} for new keepers.
    See the chart {above→below} for the sizes.
    The screen will {play→display} the welcome clip.
    {Unlock the door, then lock the safe→Lock the safe, then unlock the door}.
    The pump is on{→?}
    Il periodo di prova dura {trenta→sessanta} giorni dalla firma del contratto.
    De proeftijd duurt {acht→elf} dagen na het tekenen van het contract.
    O cartão fica {no→na} balcão da recepção do hotel.`,
};

describe.each(Object.entries(HARMLESS))('%s', (expected, lines) => {
  test.each(pairs(lines))('%s / %s', (a, b) => {
    const outcomes = [ACROSS, PINNED].map((circumstances) => outcome(a, b, circumstances));
    expect([...new Set(outcomes)].join()).toBe(expected);
  });
});

test.each(
  pairs(`
    The {inlet→outlet} hose is {2→3} m long and made of rubber.
    {Adults→Children} take {2→1} tablets with the evening meal.
    The entry fee for {members→visitors} is {£4→£9} at the gate.
    {Part-time staff→Staff} receive {10→20} days of paid leave.
    The office in {Leeds→Cork} opens at {8→9} am on weekdays.
    Model {410→520} weighs {3→4} kg without its stand.
    The tray is {20→25} cm wide, {30→45} cm long and {4→6} cm deep.
    To {enable→disable} the alarm, set the switch to {on→off}.
    Der {Zulauf→Ablauf} hat einen Durchmesser von {20→40} mm.`),
)('across documents, %s / %s are parallel', (a, b) => {
  expect(outcome(a, b, ACROSS)).toBe('explained parallel');
});

test.each(
  pairs(`
    The hire of a punt {may→must} not exceed 45 days in a season.
    La location ne {peut→doit} pas dépasser 45 jours par saison.
    Barges {must use→may only use} the northern arch at low water.
    Appeals {shall be heard→may be heard solely} by the county bench.
    Die Schleuse {muss→darf nur} bei Tageslicht befahren werden.
    The choir starts its practice at {half past six→6:30} in the vestry.
    The choir starts its practice at {a quarter to one→12:45 pm} in the vestry.`),
)('%s / %s say the same', (a, b) => {
  expect(outcome(a, b, PINNED)).toBe('explained restated');
});

test.each(
  pairs(`
    Helmets are marked as Regulation (EU) {2016/425→2019/1020} lays down.
    Die Richtlinie {95/46/EG→2002/58/EG} bleibt davon unberührt.
    For the care of the sails, read chapter {seven→nine}.
    Chapter {Seven→Nine} covers the care of the sails.
    Leia o capítulo {sete→nove} para saber como dobrar as velas.`),
)('%s / %s differ in a reference', (a, b) => {
  expect(outcome(a, b, PINNED)).toBe('explained label');
});

test.each(
  pairs(`
    The porter oils the {two →}gates of the yard every spring.
    Symbol | Meaning{→ Not required}
    Type: string{ null→}
    Syntax: bind-to ( <address> | any{→ | none} );
    Tags are not trimmed, {and they are not→nor are they} folded to lower case.
    If neither log.file {or→nor} log.pipe is set, the tool stays silent.
    We welcome players of any age, {ability→disability} or background.`),
)('%s / %s do not disagree', (a, b) => {
  expect(outcome(a, b, PINNED)).not.toMatch(/conflict|variant/);
});

test.each(
  pairs(`
    The nursery waters young seedlings and cuttings for {ten→twenty} minutes in the {northern→southern} tunnel behind the barn.
    The {first→second} instalment of the berth rent is due after {20→50} days.
    The {CREATE INDEX→CREATE TRIGGER} command is {→not }part of the published standard.`),
)('a long sentence about another subject is parallel: %s / %s', (a, b) => {
  expect(outcome(a, b, ACROSS)).toBe('explained parallel');
});
