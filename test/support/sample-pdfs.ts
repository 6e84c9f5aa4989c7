// Writes the PDFs in samples/. Run it on Node 22.18 or later: node test/support/sample-pdfs.ts
import { writeFileSync } from 'node:fs';
import { makePdf } from './pdf.ts';

const WARNING =
  'WARNING: The drum and the chaff collector stay hot long after a roast. Wear heat-resistant gloves, and never leave the roaster unattended while the burner is lit.';

function manual({ model, version, batch, coolingMinutes, trayAdvice, greaseHours, networked }) {
  const sections = [
    [
      'Safety',
      WARNING,
      'Keep a water spray extinguisher within reach of the operator. If the beans catch fire, close the gas valve, leave the drum door shut and keep the drum turning until the smoke has cleared.',
    ],
    [
      'Installation',
      `The Emberline ${model} roasts batches of up to ${batch} of green coffee. Stand it on a level floor that does not burn, and have a registered gas fitter connect the supply.`,
      'Leave at least 60 cm of free space behind the roaster so that the exhaust duct can be removed for cleaning.',
    ],
    networked && [
      'Connecting a roast logger',
      'The socket under the control panel sends the bean and exhaust temperatures to a computer. Plug in the cable before you switch on, and choose the roaster from the list of devices in your logging program.',
    ],
    [
      'Roasting a batch',
      {
        ordered: true,
        items: [
          'Start the drum and the exhaust fan, then light the burner.',
          'Preheat the empty drum until the bean probe reads 190 °C.',
          'Pour the green coffee into the hopper and open the gate.',
          'Start the cooling fan shortly before you release the beans into the tray.',
        ],
      },
    ],
    [
      'Shutting down',
      `After the last batch, let the empty drum turn for ${coolingMinutes} minutes before switching off the motor. A drum that stops while it is hot can warp and rub against the front plate.`,
      'Close the gas valve at the wall whenever the roastery is left empty.',
    ],
    [
      'Cleaning and care',
      `The cooling tray screen ${trayAdvice} be washed in a dishwasher. Dry it fully before you put it back.`,
      {
        rows: [
          ['Part', 'Task', 'Interval'],
          ['Chaff collector', 'Empty and brush out', 'Every 5 batches'],
          ['Drum bearings', 'Grease', `Every ${greaseHours} hours`],
          ['Exhaust duct', 'Scrape clean', 'Every 3 months'],
        ],
      },
    ],
  ].filter(Boolean);
  const title = `Emberline ${model} Operator's Manual`;
  const body = sections.flatMap(([name, ...parts], index) => [
    ...(name === 'Shutting down' ? [{ newPage: true }] : []),
    { heading: `${index + 1} ${name}`, level: 2 },
    ...parts,
  ]);
  const margins = { header: `Emberline ${model}, version ${version}`, footer: 'Page {page} of {pages}' };
  return makePdf([{ heading: title }, ...body], { title, ...margins });
}

const FIRST = { version: 1, coolingMinutes: 'fifteen', trayAdvice: 'can', greaseHours: 200, networked: false };
const SECOND = { version: 2, coolingMinutes: 'thirty', trayAdvice: 'cannot', greaseHours: 120, networked: true };

for (const edition of [
  { model: 500, batch: '5 kg', ...FIRST },
  { model: 500, batch: '5 kg', ...SECOND },
]) {
  const name = `roaster-${edition.model}-v${edition.version}.pdf`;
  writeFileSync(new URL(`../../samples/${name}`, import.meta.url), await manual(edition));
}
