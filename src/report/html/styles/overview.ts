export const OVERVIEW_STYLES = `
.overview, .repeated-texts { display: grid; grid-template-columns: minmax(0, 1fr); gap: 10px; align-content: start; }
.overview:empty { display: none; }
.panel { padding: 11px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.panel h2 { display: flex; flex-wrap: wrap; gap: 0 8px; align-items: baseline; font-size: 14px; font-weight: 650; }
.panel > summary { display: flex; align-items: center; justify-content: space-between; }
.panel > summary::-webkit-details-marker { display: none; }
.panel > summary::after {
  content: ''; width: 7px; height: 7px; border: solid var(--muted); border-width: 0 1.5px 1.5px 0; rotate: -45deg;
}
.panel[open] > summary::after { rotate: 45deg; }

.overview .rows > li { margin-top: 10px; font-size: 13px; line-height: 1.35; }
.overview .rows > .same { margin-top: 2px; }
.same + .same::before { content: '= '; color: var(--muted); }
.name { color: var(--ink); }
.second { display: flex; gap: 6px; }
.sign, .evidence { color: var(--muted); }
.evidence { font-size: 12px; }
.gauge { display: grid; grid-template-columns: 1fr 128px; gap: 10px; align-items: center; color: var(--muted); font-size: 12px; }
.gauge > :last-child { text-align: end; }
.meter {
  display: block; width: max(calc(var(--extent, 1) * 100%), 8px); height: 7px; overflow: hidden;
  border-radius: 4px; background: var(--track);
}
.meter > span { display: block; height: 100%; background: var(--bar); }
.meter.old > span { background: light-dark(#dc6b5f, #d9776d); }

.glossary { margin: 6px 0 0; font-size: 13px; line-height: 1.35; }
.glossary dt { margin-top: 6px; font-weight: 650; }
.glossary dd { margin: 0; color: var(--muted); }
.setting { user-select: all; }
.meaning { margin-left: auto; }

.histogram { display: flex; gap: 3px; height: 84px; margin-top: 10px; border-bottom: 1px solid var(--line); }
.column { display: flex; flex: 1; align-items: end; }
.column:hover, .column[aria-pressed='true'] { background: var(--track); }
.column > .filled { flex: 1; min-height: 2px; border-radius: 3px 3px 0 0; background: var(--bar); }
.column.under > .filled { background: light-dark(#b9bcc0, #5a616b); }
.axis { display: flex; justify-content: space-between; color: var(--muted); font-size: 11.5px; }
.overview h3 { margin-top: 8px; font-size: 13px; }
.example { display: grid; gap: 4px; margin-top: 8px; padding-top: 8px; border-top: 1px solid var(--line); font-size: 13px; }

.repeated > summary { display: flex; gap: 12px; align-items: baseline; padding: 3px 0; font-size: 14px; }
.repeated > summary::-webkit-details-marker { display: none; }
.repeated > summary:hover .text { color: var(--accent); }
.copies { display: grid; flex: none; grid-template-columns: minmax(28px, auto) 44px; gap: 8px; align-items: center; }
.copies strong { font-size: 13px; font-variant-numeric: tabular-nums; text-align: end; }
.repeated .text { flex: 1; min-width: 0; }
.repeated:not([open]) .text { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.repeated .documents { flex: none; color: var(--muted); font-size: 12.5px; }
.repeated > :not(summary) { margin: 0 0 6px 92px; }

@media (max-width: 640px) {
  .overview, .repeated-texts { gap: 6px; }
  .panel { padding: 9px 12px; }
  .copies { grid-template-columns: auto; }
  .copies .meter, .repeated .documents { display: none; }
  .repeated > :not(summary) { margin-left: 0; }
}
`;
