/** Pairs of texts, each about a subject of its own, so that all of them can stand in one corpus. */

const pair = (template, a, b) => [a, b].map((part) => template.replace('_', () => part));

export const SAME = {
  'spaces in prose': pair('Fold the awning_before a storm reaches the pitch.', ' ', '   '),
  'a wrapped line': pair('Rake the gravel drive_once the leaves have fallen.', ' ', '\n'),
  'spaces inside brackets': pair('Bring a torch _ to the cave tour.', '(batteries are sold)', '( batteries are sold )'),
  'Unicode form': pair('The _ opens onto the inner courtyard.', 'café o\ufb03ce', 'cafe\u0301 office'),
  'curly quotes': pair('Choose _ to stop the conveyor belt.', '"Halt"', '“Halt”'),
  'single quotes': pair('The sign on the gate reads _ in red paint.', '"Private"', '‘Private’'),
  dashes: pair('Prove the dough_never in a draught.', ' - ', '—'),
  'a range': pair('Soak the lentils for _ hours in cold water.', '2-3', '2–3'),
  'a final stop': pair('Return the trolley to its bay by the exit_', '.', ''),
  'a serial comma': pair('The kit holds twine, shears_ and plant labels.', ',', ''),
  "a sentence's start": pair('_ the hinges of the shed door in spring.', 'Grease', 'grease'),
  'capitals throughout': ['Keep the "red" hatch shut at sea.', 'KEEP THE "RED" HATCH SHUT AT SEA.'],
  'a run in capitals': pair('_ while the winch drum turns.', 'Stand well clear', 'STAND WELL CLEAR'),
  'Title Case': ['How to apply for a mooring permit', 'How to Apply for a Mooring Permit'],
  'a stressed NOT': pair('Do _ lean ladders against the gutter.', 'not', 'NOT'),
  'a number in words': pair('Simmer the stock for _ minutes without a lid.', 'forty-five', '45'),
  'a unit converted': pair('Cut the dowel to _ with a fine saw.', '20 cm', '200 mm'),
  'a price': pair('A locker token costs _ at the kiosk.', '€2', '€2.00'),
  'a date': pair('The allotment rent falls due on _ for all plots.', '1 April 2027', 'April 1, 2027'),
  'a contraction': pair('_ feed the ponies on the moor.', "Don't", 'Do not'),
  'a British spelling': pair('Pick a _ for the beach hut door.', 'colour', 'color'),
};

export const DIFFERENT = {
  'a comma': pair('_ dogs are allowed in the walled garden.', 'No,', 'No'),
  'a comma before a clause': pair('Guests_ who hold a pass may use the sauna.', ',', ''),
  'a comma before "and" with no list': pair('Call the warden_ and the ranger will come.', ',', ''),
  'a question mark': pair('The ferry sails on public holidays_', '.', '?'),
  'a hyphen': pair('Please _ the lease at the front desk.', 'resign', 're-sign'),
  'a space in a word': pair('The spare key is _ in the boathouse.', 'nowhere', 'now here'),
  'the case of a name': pair('Import _ from the metrics module first.', 'Timer', 'timer'),
  'the case of a symbol': pair('Test the ore sample for _ before smelting.', 'CO', 'Co'),
  'a symbol in a text of capitals': ['Log the Co reading of every batch.', 'LOG THE CO READING OF EVERY BATCH.'],
  'a unit in a text of capitals': ['Limit the beam to 5 mW in the lab.', 'LIMIT THE BEAM TO 5 MW IN THE LAB.'],
  'NO as a gas': pair('The sensor reports _ emissions at idle.', 'no', 'NO'),
  'a list of names': pair('Export _ from the package index.', 'Reader, Writer, Parser', 'reader, writer, parser'),
  'a flag': pair('Run the archiver with _ on the nightly host.', '-z', '-Z'),
  'case in quotes': pair('Type _ to confirm that the vault is emptied.', '"ERASE ALL DATA"', '"erase all data"'),
  'a mark in quotes': pair('Join the tags with _ in the feed.', '"–"', '"-"'),
  'spaces in quotes': pair('Indent each level by _ in the outline.', '"  "', '"    "'),
  'a spelling in quotes': pair('Name the column _ in the upload sheet.', '"colour"', '"color"'),
  'a spelling in a name': pair('She joined the _ Party as a student.', 'Labour', 'Labor'),
  'a value in backticks': pair('Set the retry option to _ in the agent.', '`ten`', '`10`'),
  'quotes in a command': pair('echo _ | tee greeting.txt and more', '"$USER"', "'$USER'"),
  indentation: pair('while queue:\n    job = queue.pop()\n_finish(job)', '    ', ''),
  'a line break between commands': pair('cd releases/current_touch maintenance', '\n', ' '),
  'an empty cell': pair('Offline maps for the coast\t_\tfootnote', 'yes\t', '\tyes'),
  'a column of spaces': pair('Plan       Free   Paid\nArchive    _\nSupport    no     yes', 'x', '       x'),
  'a release': pair('Pin the plotting library to _ for now.', '2.1', '2.10'),
  'two ports': pair('The proxy listens on _ by default.', '80,443', '80443'),
  'a comma in an unknown language': pair('Ogni sacco contiene _ kg di farina.', '1,500', '1500'),
  'a suffix of a unit': pair('Wire the door chime to _ only.', '12 VAC', '12 VDC'),
  'a temperature that may be a step': pair('Raise the incubator by _ each morning.', '5 °C', '41 °F'),
  'a unit that a range shares': pair('Weigh out between 2 and _ of yeast.', '1000 mg', '1 g'),
  'two sizes of gigabyte': pair('Reserve _ for the swap partition.', '1 GB', '1000 MB'),
  'feet and inches': pair('Leave a gap of _ beside the stove.', "6'", '6"'),
  'a sign': pair('Store the vaccine at _ degrees in transit.', '-8', '8'),
  'a month that is a name': pair('Hand the rota to _ when it is done.', 'Jan', 'January'),
  'a replacement character': pair('Give the foal _ tablet with its feed.', '\ufffd', '\ufffd'),
};

/** Only the Deduplicator drops one of these. */
export const SAME_WORDS = {
  'an article': pair('Rinse _ filter under the tap.', 'the', 'a'),
  'a plural': pair('Check the _ for cracks.', 'seal', 'seals'),
  'an "-ing"': pair('Let the drum cool before _ the lid.', 'you open', 'opening'),
  'a moved phrase': ['Dogs are allowed on the terrace.', 'On the terrace, dogs are allowed.'],
};

export const OTHER_WORDS = {
  'another word': pair('Connect the _ lead to the battery.', 'red', 'black'),
  'swapped parties': ['The tenant pays the landlord.', 'The landlord pays the tenant.'],
  'swapped prepositions': pair('Copy the files _ the server.', 'to', 'from'),
  'swapped steps': ['Before you sand the door, wash the frame.', 'Before you wash the frame, sand the door.'],
  'a phrase that moves to another clause': [
    'On Monday, open the shop and shut the depot.',
    'Open the shop and shut the depot on Monday.',
  ],
  'the past': pair('The bridge _ open to lorries.', 'is', 'was'),
  'few and a few': pair('The trial showed _ side effects.', 'few', 'a few'),
  'an ending that is no plural': pair('Serve the site over _ only.', 'http', 'https'),
  'German articles': ['Der Mieter informiert den Vermieter.', 'Den Mieter informiert der Vermieter.'],
  'a word of an unknown language': pair('De korting geldt _ voor leden.', 'niet', 'wel'),
};
