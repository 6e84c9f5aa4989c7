export const BASE_STYLES = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f4f0, #131518);
  --card: light-dark(#ffffff, #1c1f24);
  --line: light-dark(#e1dfd8, #30353d);
  --ink: light-dark(#1d2126, #e6e8eb);
  --muted: light-dark(#60676f, #9da5b0);
  --accent: light-dark(#2559b8, #8ab4ff);
  --bar: light-dark(#5b86d6, #5f8be0);
  --track: light-dark(#e9e7e1, #2d323a);
  --old: light-dark(#b3271e, #ff9d94);
  --old-mark: light-dark(#ffdcd7, #55231f);
  --new: light-dark(#136b38, #83dba3);
  --new-mark: light-dark(#cdf1d8, #17432a);
  --either: light-dark(#7d5200, #f3ca6b);
  --either-mark: light-dark(#ffeab0, #4a3a10);
  --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  scroll-padding: 112px 0 96px;
}
:root[data-theme='light'] { color-scheme: light; }
:root[data-theme='dark'] { color-scheme: dark; }
*, *::before { box-sizing: border-box; }
[hidden] { display: none !important; }
body {
  max-width: 1440px; margin: 0 auto; padding: 0 24px; background: var(--page); color: var(--ink); overflow-wrap: anywhere;
  font: 15px/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', 'Liberation Sans', sans-serif;
}
h1, h2, h3, p, ul { margin: 0; padding: 0; }
ul { list-style: none; }
code, kbd { font: 12px var(--mono); }
button, input, select { font: inherit; color: inherit; }
button { padding: 0; border: 0; background: none; cursor: pointer; text-align: start; }
input[type='search'], input[type='text'], select {
  min-width: 0; height: 34px; padding: 0 10px; border: 1px solid var(--line); border-radius: 7px;
  background: var(--card); font-size: 14px;
}
summary { cursor: pointer; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
mark {
  padding: 1px 3px; border-radius: 4px; font-weight: 650; box-decoration-break: clone;
  background: var(--mark, var(--either-mark)); color: var(--tone, var(--either));
}
.link { color: var(--accent); }
.link:hover { text-decoration: underline; }
.more { margin-top: 6px; font-size: 13px; }
.hint { color: var(--muted); font-size: 12.5px; }
.count { color: var(--muted); font-size: 12.5px; font-weight: 400; }
#without-script { overflow-x: auto; }

.masthead { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 32px; padding: 20px 0; }
.title { flex: 1; min-width: 150px; }
h1 { font-size: 22px; line-height: 1.2; letter-spacing: -0.01em; }
.folder { color: var(--muted); font: 12.5px var(--mono); }
.statistics { display: flex; flex-wrap: wrap; gap: 4px 32px; }
.statistics strong { display: block; font-size: 22px; line-height: 1.2; font-weight: 650; }
.statistics span { color: var(--muted); font-size: 12.5px; }
.alarm strong { color: var(--old); }
.narrowing { flex-basis: 100%; padding: 6px 12px; border-radius: 7px; background: var(--either-mark); font-size: 14px; }
.theme {
  width: 24px; height: 24px; border: 2px solid var(--muted); border-radius: 50%;
  background: linear-gradient(90deg, var(--muted) 50%, transparent 50%) border-box;
}
.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px 20px; align-items: start; }

@media (min-width: 1000px) {
  .columns:has(.overview > *) { grid-template-columns: 330px minmax(0, 1fr); }
  .overview { position: sticky; top: 0; max-height: 100vh; padding-bottom: 96px; overflow-y: auto; scrollbar-width: thin; }
}
@media (max-width: 640px) {
  body { padding: 0 12px; }
  .statistics { order: 1; flex-basis: 100%; justify-content: space-between; gap: 4px 12px; }
  .statistics strong { font-size: 18px; }
}
`;
