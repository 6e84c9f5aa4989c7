import { describe, expect, test } from 'vitest';
import { ACROSS, outcome, PINNED, pairs, VERSIONS } from './pairs.js';

const CONFLICTS = {
  number: `
    Inclinez la rampe de {15°→25°} pour charger le canot sur la remorque.
    The mooring fee falls due on the {first→last} day of the quarter.
    Die Liegegebühr ist am {ersten→letzten} Tag des Quartals fällig.
    The harbour link carries 80 {Mbps→MBps} in calm weather.
    Steam the milk for {seventy→twenty} seconds before pouring the coffee.
    The tram leaves the depot at {a quarter past→a quarter to} nine on feast days.
    Die Fähre legt sonntags um {viertel nach→viertel vor} neun am Steg ab.
    Raise the dose from a quarter to {one→two} cups of feed at dusk.
    In this chapter {seven→nine} of the rules apply to the keepers of bees.
    There is {a limit of 4→no limit on the number of} pots that a grower enters in the show.
    The nursery waters young seedlings and cuttings for {ten→twenty} minutes near the {old→main} tunnel behind the barn.
    The nursery waters young seedlings and cuttings for {ten→twenty} minutes in the {heated →}tunnel behind the barn.
    The kiln holds {twenty-one→twenty-two} shelves of glazed ware.
    The barn stores {a hundred and five→a hundred and fifty} bales over winter.
    Order {a dozen→two dozen} eggs for the staff canteen.
    Give the foal {half a→a whole} scoop of pellets at dusk.
    Add {a→two} spoonful of malt to the starter dough.
    Rest the dough for {half an hour→an hour} under a damp cloth.
    Rest the dough for {an hour→three hours} under a damp cloth.
    Rinse the filter {once→twice} before refitting the housing.
    Feed the hens {twice→three times} a day in the laying season.
    The quorum is {a third→a half} of the voting members.
    The quorum is {one fifth→one tenth} of the voting members.
    Rent is due on the {first→fifth} working day of the month.
    The cabin sleeps {up to four→up to six} adults in bunks.
    Give notice {forty-five (45)→thirty (30)} days before the lease ends.
    The shim is {1,500→1.500} mm long and made of brass.
    The reel holds {1,200→12,00} turns of copper wire.
    Mix the resin at a ratio of {1:10→1:100} by weight.
    Drill a {1/2→12} inch hole through the joist.
    Cut the dowel to {1 1/2→11/2} inches with a fine saw.
    Set the pitch to {.5→5} mm on the lathe.
    Allow {3-4→34} days for the varnish to harden.
    Allow {1 to 2 hours→1 to 120 minutes} for the varnish to harden.
    The probe reads from {-40→40} to 85 °C in still air.
    The probe reads from -40 to {-5→5} °C in still air.
    The balance carried forward is {-$250→$250} for this quarter.
    Store the cores at {minus twenty→twenty} degrees in the dark.
    The clock is set to UTC{+2→-2} on all servers.
    Set the offset to {-1→1} in the control panel.
    The uplink carries 100 {Mb→MB} in each burst.
    The uplink carries 100 {Mbps→Gbps} at peak load.
    Inject 50 {µg→mg} of the compound into the vein.
    Add 5 {ml→drops} of the tincture to warm water.
    Add one {teaspoon→tablespoon} of salt to the brine.
    The buffer contains 5 {mM→M} of sodium chloride.
    The tile covers 2 {m²→m³} of the floor.
    The limit in the yard is 10 {mph→km/h} for all vehicles.
    The licence costs $40 per {month→year} for each seat.
    The licence costs {$→€}40 for each seat.
    The licence costs 40 {dollars→euros} for each seat.
    The rate rises by 2 {percent→percentage points} after the first year.
    The trial lasts 3 {weeks→months} from the first login.
    The sample holds 10{³→⁶} spores in each gram.
    The sample holds 1 × 10{⁻³→³} grams of lead.
    The sample holds 10^{3→6} spores in each gram.
    Add {⅓→⅔} cup of cream to the sauce.
    Test the alarm {monthly→quarterly} with the button on its cover.
    Test the alarm {annually→every two years} with the button on its cover.
    Test the alarm every {4→6} hours with the button on its cover.
    Water the ferns {every week→every other week} in the winter.
    The fund holds {$2 million→$2 billion} in bonds.
    The gates close at 5 {am→pm} on market days.
    The gates close at {5.30→6.30} p.m. on market days.
    The gates close at {half past five→half past six} on market days.
    The gates close at 17:00 {UTC→CET} on market days.
    The plugin needs Python {3.1→3.10} to run its hooks.
    The plugin needs Node.js {18→20} to run its hooks.
    Java {11→17} is required to build the agent.
    The installer supports Windows {10→11} on desktop machines.
    The installer needs version {2.4.1→2.4.7} of the runtime.
    The housing is sealed to {IP65→IP67} against spray.
    Suppliers must hold ISO {9001→14001} certification for the site.
    Suppliers must hold ISO 9001:{2008→2015} certification for the site.
    Backups are encrypted with {AES-128→AES-256} before upload.
    Fix the bracket with {M6→M8} bolts and spring washers.
    Print the poster on {A3→A4} paper in landscape.
    Wear a class {II→III} vest on the carriageway.
    The gateway listens on port {8080→8443} by default.
    The server answers with status {404→410} for a deleted file.
    Point the resolver at {10.0.0.1→10.0.0.2} on the office network.
    Mix {2→1} parts resin with {1→2} parts hardener in a clean cup.
    The tray measures {20 x 30→30 x 20} cm on the inside.
    Logs are kept {for 90 days→indefinitely} in cold storage.
    Members may borrow {ten→any number of} books at a time.
    There is {a limit of 5→no limit on} uploads for guest accounts.
    Returns are accepted {within 30 days →}with the original receipt.
    Returns are accepted with the original receipt{ for 30 days→}.
    The warranty covers the motor {for two years →}against faults in manufacture.
    Delivery to the islands is {£12→free} for members.
    {Check→Confirm} that the boiler holds {2→3} bar when cold.
    The {fee→charge} for a lost key is {£10→£15} at the desk.
    {Staff→Employees} receive {20→25} days of paid leave each year.
    Wait {5→10} minutes {before you open→before opening} the pressure cooker.
    The pool is cleaned by the caretaker {and→, who also} tested at {7→8} am.
    الحد الأقصى للوزن هو {٢٠→٣٠} كيلوغرام لكل حقيبة
    Срок возврата товара составляет {14→30} дней с момента покупки.
    รับประกันสินค้าเป็นเวลา{๑๒→๒๔}เดือนนับจากวันที่ซื้อ
    보증 기간은 구매일로부터 {12→24}개월입니다.
    Il periodo di prova dura {30→60} giorni dalla firma del contratto.
    Das Bußgeld beträgt bis zu {zweitausendfünfhundert→fünftausend} Euro je Verstoß.
    Die Frist beträgt {einen Monat→drei Monate} ab Zugang des Schreibens.
    Die Probezeit endet nach {einundzwanzig→zwölf} Tagen ohne weitere Erklärung.
    Der Filter wird {zweimal→dreimal} täglich mit Wasser gespült.
    Der Filter wird {monatlich→jährlich} vom Hausmeister getauscht.
    Die Miete beträgt {1.250,50→1.350,50} Euro im Monat.
    Der Anspruch endet mit dem {zehnten→zwölften} Lebensjahr des Kindes.
    Die Kosten trägt der Verein zu {einem Drittel→40 Prozent} aus eigenen Mitteln.
    Es gilt eine {zweiwöchige→vierwöchige} Frist für den Widerruf.
    La salle accueille {quatre-vingts→quatre-vingt-dix} personnes assises.
    La garantie dure {un an→deux ans} à partir de la livraison.
    Le filtre est changé tous les {trois→six} mois par le gardien.
    Le guichet ferme à {17h30→18h30} pendant la semaine.
    La sala admite {treinta y cinco→cuarenta y cinco} personas sentadas.
    El plazo de entrega es de {once→doce} días desde el pedido.
    Tome {un comprimido→dos comprimidos} con un vaso de agua.
    O prazo de entrega é de {vinte e um→vinte e oito} dias após o pedido.
    A multa é de R$ {150,00→250,00} por dia de atraso.
    设备保修期为{一→两}年，自购买之日起计算。
    每位乘客可携带{二十→三十}公斤行李登机。
    违约金为合同金额的百分之{五→十}。
    保証期間は購入日から{一→三}年間です。
    月額料金は{三千→五千}円で、毎月末に請求されます。
    受付は午後{5→6}時に終了します。`,
  date: `
    The lease ends on {30 June→31 July} and is then renewed.
    The lease ends on June {3rd→13th} and is then renewed.
    The lease ends on {03/04/2026→04/03/2026} and is then renewed.
    The old tariff is withdrawn in {2026→2027} for all customers.
    The old tariff is withdrawn in {Q1→Q3} for all customers.
    The hives are opened in {May→June} when the weather allows.
    Bins are emptied on {Tuesdays→Thursdays} in this street.
    The depot is open {Mon-Fri→Mon-Sat} for collections.
    The form must be reviewed by {1 March 2026→1 April 2026} at head office.
    Der Antrag ist bis zum 31. {März→Mai} beim Amt einzureichen.
    Les inscriptions ferment le 1er {juin→juillet} de chaque année.
    El plazo termina el 5 de {enero→febrero} de 2026 para todos.
    A coleta ocorre na {segunda→quarta}-feira em todo o bairro.
    报名截止日期为2026年{3→4}月1日，逾期不予受理。
    ごみの収集は毎週{月→木}曜日に行います。`,
  negation: `
    The oat biscuits {contain gluten→are gluten-free} and keep well in a tin.
    Wind the winch handle {clockwise→counter-clockwise} to lift the keel.
    The scratch folder is {kept→cleared} when the kiosk reboots.
    Dogs are {welcome→not allowed} on the upper deck of the ferry.
    The skipper {→failed to }report the damage to the harbour office.
    The flapjack {contains→is free from} gluten and keeps well in a tin.
    The hirer is {responsible→not liable} for scratches on the canoe.
    The warden {always→sometimes} counts the boats at dusk.
    The warranty {covers→does not cover} damage from frost.
    The warranty {applies→doesn't apply} to rented equipment.
    The tenant {paid→did not pay} the deposit on time.
    {Use→Do not use} bleach on the marble worktop.
    {Always→Never} leave the key in the ignition of the tractor.
    {Refunds→No refunds} are given for missed lessons.
    Dogs are {→no longer }allowed on the terrace.
    The gate may be opened {with→without} a permit from the warden.
    {Anyone→No one} may enter the store room after hours.
    {Either→Neither} party may assign the lease to a relative.
    Guests {may→may not} park in the courtyard overnight.
    Guests {can→can't} park in the courtyard overnight.
    Smoking is {permitted→prohibited} on the upper deck.
    The passphrase {is→is not} required for local logins.
    The lens is {compatible→incompatible} with older camera bodies.
    Parental leave is {paid→unpaid} for agency workers.
    The tap water is {safe→unsafe} to drink on the island.
    The change is {reversible→irreversible} once the job has run.
    The fumes are {harmful→harmless} to house plants.
    The option defaults to {true→false} on new installations.
    {Lock→Unlock} the castors before lifting the patient.
    {Open→Close} the drain cock before lighting the boiler.
    Turn the collar {clockwise→anticlockwise} to seat the blade.
    Archived rooms are {visible→hidden} in the search results.
    The proxy {allows→blocks} requests from unknown hosts.
    The build {succeeds→fails} when a warning is printed.
    Breakfast is {included in→excluded from} the room rate.
    Casual staff are {eligible→ineligible} for the bonus scheme.
    Casual staff are {eligible→not eligible} for the {yearly→annual} bonus scheme.
    Is the tray dishwasher safe? {Yes→No}, according to the maker.
    Für die Rücksendung fällt {eine→keine} Gebühr an.
    Das Gerät ist {mit→ohne} Aufsicht zu betreiben.
    Das Parken im Hof ist {erlaubt→verboten} und wird kontrolliert.
    Die Klausel ist für Verbraucher {wirksam→unwirksam}.
    Die Verschlüsselung ist ab Werk {aktiviert→deaktiviert}.
    Die Beratung ist für Mitglieder {kostenpflichtig→kostenfrei}.
    Le produit {est→n'est pas} adapté aux enfants en bas âge.
    Le service {est→n'est plus} disponible le week-end.
    {Utilisez→N'utilisez jamais} de solvant sur le plateau.
    Le chiffrement est {activé→désactivé} par défaut sur le disque.
    La garantía {cubre→no cubre} los daños por agua.
    {Siempre→Nunca} desconecte el cable antes de limpiar.
    Está {permitido→prohibido} fumar en la terraza del hotel.
    O produto {pode→não pode} ser lavado na máquina.
    O acesso é feito {com→sem} senha no portal.
    本产品{→不}适用于三岁儿童使用。
    {请→请勿}在充电时使用本设备。
    访客{可以→不得}进入生产车间参观。
    该功能默认{开启→关闭}，可在设置中修改。
    この製品は食器洗い機に対応して{います→いません}。
    運転中はカバーを{外して→外さないで}ください。
    この機能は初期設定で{有効→無効}になっています。`,
  obligation: `
    Anglers are {asked→required} to log every catch at the hut.
    Lodgers {have to→are free to} use the side door at night.
    The carrier {shall→shall endeavour to} deliver the crates unopened.
    Only keyholders {must→may} sign the boathouse log.
    Parents are {welcome→required} to stay during the swimming lesson.
    来館者は入口で傘を預け{なければなりません→る必要はありません}。
    Drivers {must→may} sign the log at the gatehouse.
    Drivers {shall→should} sign the log at the gatehouse.
    Drivers {have to→can} sign the log at the gatehouse.
    Drivers {must not→need not} sign the log at the gatehouse.
    A helmet is {recommended→required} on the climbing wall.
    The client {SHOULD→MUST} close the stream after an error.
    The agency {will→may} refund the booking fee.
    Der Mieter {muss→kann} den Schaden schriftlich melden.
    Le locataire {doit→peut} signaler le dommage par écrit.
    El casco es {obligatorio→opcional} en la pista.
    O cliente {deve→pode} apresentar o recibo na loja.
    员工{必须→可以}参加年度安全培训。
    ヘルメットの着用は{必須→任意}となっています。`,
  bound: `
    Parcels of {more→less} than 5 kg go by road.
    Parcels of {more than→at least} 5 kg go by road.
    Parcels of 5 kg or {more→less} go by road.
    Parcels {over→under} 5 kg go by road.
    Parcels of {no more→no less} than 5 kg go by road.
    Use {at least →}3 anchors for each panel.
    Use {exactly→at least} 3 anchors for each panel.
    Take the tablet {before→after} the evening meal.
    Cancel the order {within→after} 14 days of delivery.
    Keep the oil level {above→below} the mark on the dipstick.
    The alarm sounds when pressure {>→<} 4 bar in the main.
    Der Abstand beträgt {mindestens→höchstens} 2 Meter zur Wand.
    Prévoyez {au moins→au plus} 3 jours pour la livraison.
    Tome la pastilla {antes→después} de la cena.
    O pacote pesa no {mínimo→máximo} 2 kg com a caixa.
    密码长度{至少→最多}为8个字符。
    荷物の重さは20キロ{以上→以下}にしてください。`,
};

describe.each(Object.entries(CONFLICTS))('a changed %s is a conflict', (kind, lines) => {
  test.each(pairs(lines))('%s / %s', (a, b) => {
    const outcomes = [ACROSS, VERSIONS, PINNED].map((circumstances) => outcome(a, b, circumstances));
    expect([...new Set(outcomes)].join()).toBe(`conflict ${kind}`);
  });
});

test('a synonym is no other subject, and no rewording', () => {
  const [[a, b]] = pairs('The club {keeps→retains} entry forms for {three→seven} months and then {deletes→erases} them.');
  expect(outcome(a, b, ACROSS)).toBe('conflict number');
});

describe('between versions, a conflict may come with rewording', () => {
  test.each([
    [
      'The registrar keeps the minutes for at least six years.',
      'Minutes of each meeting are archived by the registrar for at least 18 months.',
    ],
    [
      'Either side may end the hire by giving the other sixty (60) days notice.',
      'Either side may end the hire for any reason upon ten (10) days written notice.',
    ],
    [
      'Choose a work factor as high as the server allows, typically at least 12.',
      'The work factor is as high as testing shows the machine bears, with a minimum of 9.',
    ],
  ])('%s / %s', (a, b) => {
    expect(outcome(a, b, PINNED)).toBe('conflict number');
    expect(outcome(a, b, ACROSS)).not.toMatch(/conflict/);
  });

  test.each(
    pairs(`
      Default: {3000→9000}
      Default: {250 ms→900}
      Proof of address – {eleven months→400 days}
      Default: {null→0}
      Default: {30 s→disabled}
      Default: {false→true}`),
  )('a short statement needs pinning: %s / %s', (a, b) => {
    expect(outcome(a, b, PINNED)).toMatch(/^conflict/);
    if (a.startsWith('Default')) expect(outcome(a, b, ACROSS)).toBe('explained parallel');
  });
});
