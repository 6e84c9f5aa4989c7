export const WARNING = 'DANGER: The outer wall stays hot for many hours after every firing.';

const manual = ({ title, minutes, unload, section, shelf }) => `# ${title}

${WARNING}

## Glazing

Stack the shelves from the bottom until the chamber is full. Hold the peak temperature for ${minutes} minutes so that the glaze can level. Open the vent afterwards.

Note.

## Upkeep

Students ${unload} unload the kiln while the technician is away.

See section ${section} for the list of spare parts and where to order them.

Brush the ${shelf} shelves with kiln wash whenever glaze has run onto them.
`;

/** Two conflicts between versions (a number and a negation), a renumbered section, a rewording, and an unrelated document. */
export const KILN_CORPUS = {
  'docs/kiln-40-v3.md': manual({ title: 'Kiln 40', minutes: 'twelve', unload: 'may', section: '4', shelf: 'round' }),
  'docs/kiln-40-v4.md': manual({ title: 'Kiln 40', minutes: 'eight', unload: 'may not', section: '5', shelf: 'square' }),
  'docs/safety.md': `# Safety\n\n${WARNING}\n\nNote.\n\nWear gloves and goggles whenever you handle the cleaning agent.\n`,
};
