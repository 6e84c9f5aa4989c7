export const DECISION_STYLES = `
.decisions { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; margin-top: 10px; font-size: 13px; }
.decisions input[type='text'] { flex: 1 1 180px; height: 28px; font-size: 13px; }
.decision { height: 28px; padding: 0 11px; border: 1px solid var(--line); border-radius: 7px; background: var(--card); }
.decision.intended { --hue: var(--new); }
.decision.to-fix { --hue: var(--old); }
.decision.false-alarm { --hue: var(--muted); }
.decision:hover { border-color: var(--hue); }
.decision[aria-pressed='true'] { border-color: var(--hue); background: var(--hue); color: var(--card); font-weight: 600; }
.decision[aria-pressed='true']::before { content: '✓ ' / ''; }
.rest { margin: 0 0 8px; }

.marks {
  position: fixed; inset: auto 0 0; z-index: 2; display: flex; gap: 8px 12px; align-items: center; padding: 10px 24px;
  border-top: 1px solid var(--line); background: var(--card); box-shadow: 0 -6px 20px #0002; font-size: 14px;
}
.marks > :is(p, button) { flex: none; }
.marks > p > * { display: block; }
.command {
  flex: 1; min-width: 0; max-height: 60px; padding: 7px 10px; overflow: auto; border-radius: 7px;
  background: var(--page); white-space: pre; user-select: all; scrollbar-width: thin;
}
.primary, .secondary { padding: 5px 14px; border: 1px solid var(--accent); border-radius: 7px; color: var(--accent); font-weight: 600; }
.primary { background: var(--accent); color: var(--card); }

@media (max-width: 900px) {
  .marks { flex-wrap: wrap; padding: 10px 12px; }
  .marks > p { display: flex; flex: 1 0 100%; gap: 8px; align-items: baseline; }
  .command { flex-basis: 100%; max-height: 32px; }
  .decision { height: 36px; }
}
`;
