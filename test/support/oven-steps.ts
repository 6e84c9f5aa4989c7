/** Ten sentences of a manual, with the one value in which its versions differ. */
export const steps = (minutes) => [
  'Close the inlet valve and hang the lockout tag on its handle.',
  'Remove the guard and check the coupling for cracks.',
  `Cool each tray for ${minutes} minutes before stacking it in a cart.`,
  'Watch the gauge until the needle settles at 1.5 bar.',
  'Write the reading in the service log and sign the entry.',
  'Tighten the 12 flange bolts in a cross pattern.',
  'Replace any gasket that shows a groove or a tear.',
  'Drain the casing if frost is forecast overnight.',
  'Store spare seals away from sunlight and solvents.',
  'Return the key to the shift supervisor afterwards.',
];
