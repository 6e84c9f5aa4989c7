export const FINDING_STYLES = `
main > section { min-height: 100vh; padding-bottom: 120px; overflow-anchor: none; }
.toolbar { position: sticky; top: 0; z-index: 1; padding: 8px 0; background: var(--page); }
.tabs { display: flex; flex-wrap: wrap; gap: 0 22px; box-shadow: inset 0 -1px var(--line); }
.tab { flex: none; padding: 7px 1px; border-bottom: 2px solid transparent; color: var(--muted); font-weight: 600; }
.tab:hover { color: var(--ink); }
.tab[aria-pressed='true'] { border-color: var(--accent); color: var(--ink); }
.tab:focus-visible { outline-offset: -2px; }
.filters { display: flex; gap: 8px; margin-top: 10px; }
.filters input { flex: 1.5; width: 0; }
.filters select { flex: 1; width: 0; padding: 0 4px; font-size: 13px; text-overflow: ellipsis; }
.filters select:last-child { flex: 1.4; }
.filters .chosen { border-color: var(--accent); color: var(--accent); }
.status { display: flex; flex-wrap: wrap; gap: 2px 14px; margin-bottom: 6px; color: var(--muted); font-size: 13px; }
.status > span { margin-right: auto; }
.keys { display: flex; flex-wrap: wrap; gap: 2px 10px; margin-bottom: 10px; color: var(--muted); font-size: 12px; }
kbd { margin-left: 2px; padding: 0 4px; border: 1px solid var(--line); border-radius: 4px; background: var(--card); }

.finding { margin-bottom: 10px; padding: 11px 14px 12px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.finding:focus-within { border-color: var(--accent); outline: 1px solid var(--accent); outline-offset: 0; }
.finding > header { display: flex; gap: 4px 8px; align-items: center; }
.finding h3 { flex: 1; min-width: 0; overflow: hidden; font-size: 15px; font-weight: 650; text-overflow: ellipsis; white-space: nowrap; }
.about { display: flex; flex: none; gap: 10px; align-items: baseline; color: var(--muted); font-size: 12.5px; }
.confidence { color: var(--ink); font-weight: 600; }
.opener { flex: none; margin-left: 4px; font-size: 12.5px; }
.opener[aria-expanded='true'] { font-weight: 650; }
.badge {
  --hue: var(--muted); flex: none; padding: 1px 8px; border-radius: 10px; font-size: 12px; font-weight: 600;
  background: color-mix(in srgb, var(--hue) 13%, transparent); color: var(--hue);
}
.badge.number { --hue: var(--accent); }
.badge.date { --hue: light-dark(#0b6a72, #6fd3dc); }
.badge.negation { --hue: light-dark(#a32470, #f79ad0); }
.badge.obligation { --hue: light-dark(#6a3dc0, #c3a6ff); }
.badge.bound { --hue: var(--either); }
.badge.status-new { --hue: var(--old); }

.side { margin-top: 9px; padding-left: 12px; border-left: 3px solid var(--edge, light-dark(#e8c468, #8a7030)); }
.superseded { --tone: var(--old); --mark: var(--old-mark); --edge: light-dark(#eb9a91, #a14b43); }
.current { --tone: var(--new); --mark: var(--new-mark); --edge: light-dark(#7cc596, #3b8757); }
.standing { float: right; margin: 2px 0 0 10px; color: var(--tone); font-size: 12px; font-weight: 600; }
.finding h4 { margin: 0; font-size: 13px; font-weight: 650; }
.recurrences > ul > li { margin: 4px 0 0 15px; font-size: 14px; }
.weighing { display: flex; flex-wrap: wrap; gap: 6px 40px; margin-top: 8px; font-size: 13px; }
.weighing code { color: var(--muted); }
.lead { overflow: hidden; color: var(--muted); font-size: 13px; font-style: italic; text-overflow: ellipsis; white-space: nowrap; }
.around { color: var(--muted); font-size: 14px; }
.sources { margin-top: 2px; color: var(--muted); font-size: 12.5px; }
.sources bdi + bdi::before { content: ' · '; color: var(--muted); }
.place { font-weight: 600; }
.note { color: var(--old); }
.wording { display: block; margin-left: 12px; }
.why { display: flex; flex-wrap: wrap; gap: 0 10px; align-items: baseline; margin-top: 10px; color: var(--muted); font-size: 13px; }

@media (max-width: 640px) {
  :root { scroll-padding: 8px 0 170px; }
  .toolbar { position: static; }
  .tabs { gap: 0 16px; font-size: 14px; }
  .filters, .finding > header { flex-wrap: wrap; }
  .filters input { flex-basis: 100%; }
  .filters select:nth-child(n) { flex: 1 0 30%; }
  .keys, .about > span { display: none; }
  .finding h3 { order: 1; flex-basis: 100%; white-space: normal; }
  .about { margin-left: auto; }
}
`;
