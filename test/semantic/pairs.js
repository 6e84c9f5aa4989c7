/** Model-written pairs. "{a→b}" marks what differs. The table in docs/semantic.md is measured on them. */
const expand = (lines) =>
  lines
    .trim()
    .split(/\n\s*/)
    .map((line) => [line.replace(/\{([^}]*)→[^}]*\}/g, '$1'), line.replace(/\{[^}]*→([^}]*)\}/g, '$1')]);

/** By the kind of difference: dropping either text would lose a fact. */
export const MATERIAL = {
  number: expand(`
    Let the drum cool for {thirty→fifteen} minutes before you switch off the motor.
    The ferry carries {120→210} passengers and a crew of four on each crossing.
    Each lozenge contains 2 {mg→g} of menthol and a little honey.
    Keep the seed bank at {-18→18} °C and check the seals every spring.
    The allotment rent is {£4.50→£45.0} a year for each rod of ground.
    Sweep the chimney {yearly→monthly} if you burn softwood in the stove.
    Mix {two→three} parts compost with {three→two} parts grit for alpine plants.
    The observatory opens to the public at {8→9} pm on clear nights.
    The sync client needs Python {3.1→3.10} or later on the workstation.
    Guests on the family plan can store {500→unlimited} photos in the shared album.
    {You have 14 days to return the boots→The boots can be sent back within 28 days} if they are unworn.
    {Refunds take five working days to arrive→It takes ten working days for a refund to arrive} on your card.`),
  date: expand(`
    Entries for the vegetable show close on 12 {August→September} at the village hall.
    The old footbridge will be closed to walkers from {2026→2027} onwards.
    The mobile library calls at the green every {Tuesday→Thursday} afternoon.
    {Applications close on 1 March→The closing date for applications is 8 March} for all courses.`),
  negation: expand(`
    The casserole dish {is→is not} suitable for use on an induction hob.
    Season tickets {can→can't} be transferred to another member of the household.
    The kiln's vent fan is {enabled→disabled} by default during the cooling phase.
    The mooring fee is {refundable→non-refundable} if the harbour is closed by weather.
    {Always→Never} store the chainsaw with fuel in its tank over the winter.
    The hire price {includes→excludes} insurance for the trailer and its load.
    {Do not rinse the rice, and do→Do rinse the rice, and do not} stir it while it cooks.
    {The lens is compatible with older cameras→With older cameras the lens is incompatible}, says the maker.`),
  obligation: expand(`
    Climbers {must→should} wear a helmet on the lead wall at all times.
    A reference from a previous landlord is {required→optional} for new tenants.
    Skippers {shall→may} report their catch to the harbour office on landing.
    {Volunteers must sign in at the gate→Signing in at the gate is recommended for volunteers} each morning.`),
  bound: expand(`
    Leave at {least→most} 10 cm between the stove and the side wall.
    Give the drops {before→after} meals, with a little water.
    The pump starts when the level is {above→below} 40% in the sump.
    Bags of {more than→up to} 20 kg travel in the hold of the coach.`),
};

/** Either text may go. */
export const PARAPHRASES = expand(`
  {Switch off→Turn off} the water supply before you remove the tap cartridge.
  The museum is closed on Mondays{, and→. It} opens late on Fridays.
  {You can reset your password→Your password can be reset} from the account page.
  {Make sure that→Ensure} the lid is locked before starting the centrifuge.
  Refunds {take→need} {five→5} working days to reach your card.
  {Do not→Never} leave the kiln unattended during a firing.
  {The hall seats 200 people→There are seats for 200 people in the hall} on the ground floor.
  Dogs {must be kept on a lead→have to be kept on a lead} in the lambing fields.
  {Contact→Get in touch with} the harbour office to book a visitor's berth.
  Leave {at least→a minimum of} 10 cm between the stove and the side wall.
  {Store the seeds in a cool, dry place→Keep the seeds somewhere cool and dry} over the winter.
  The trial lasts {two weeks→14 days} and {begins→starts} when you first log in.
  {Clean the filter with warm water after each use→After each use, clean the filter with warm water}.
  {The tickets are sent by email→We email the tickets} on the day of the concert.
  Breakfast is served in the {conservatory from 7 am→conservatory starting at 7 am}.
  {If the light flashes, replace the battery→Replace the battery when the light flashes}.`);
