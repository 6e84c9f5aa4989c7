export const WARNING = 'WARNING: Isolate the pump from the mains before opening any cover.';

const manual = ({ title, seconds, restart, section, seal }) => `# ${title}

${WARNING}

## Priming

Fill the casing through the top port until water shows. Bleed the line for ${seconds} seconds before restarting the pump. Close the port afterwards.

Note.

## Faults

The operator ${restart} restart the pump while the fault lamp is lit.

See section ${section} for the list of spare parts and where to order them.

Replace the ${seal} gasket whenever the housing has been opened for cleaning.
`;

/** Two conflicts between versions (a number and a negation), a renumbered section, a rewording, and an unrelated document. */
export const PUMP_CORPUS = {
  'docs/pump-7100-v3.md': manual({ title: 'Pump 7100', seconds: 'ninety', restart: 'may', section: '4', seal: 'red' }),
  'docs/pump-7100-v4.md': manual({ title: 'Pump 7100', seconds: 'forty', restart: 'may not', section: '5', seal: 'black' }),
  'docs/safety.md': `# Safety\n\n${WARNING}\n\nNote.\n\nWear gloves and goggles whenever you handle the cleaning agent.\n`,
};
