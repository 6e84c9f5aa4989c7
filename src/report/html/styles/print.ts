export const PRINT_STYLES = `
@media print {
  :root, :root[data-theme] { color-scheme: light; }
  mark, .meter, .histogram { print-color-adjust: exact; }
  .filters select:not(.chosen), .filters input:placeholder-shown, .keys, .marks, .rest, .theme, .link:not(.name),
  .decision:not([aria-pressed='true']), .reason:placeholder-shown { display: none; }
  .decision[aria-pressed='true'] { background: none; color: var(--ink); }
  .toolbar, .overview { position: static; max-height: none; }
  .finding, .histogram { break-inside: avoid; }
}
`;
