/** The plain characters that stand for yes and no, however a format draws them. */
export const TICK = '✓';
export const CROSS = '✗';

export function checkBox(isChecked: boolean): string {
  return isChecked ? '☑' : '☐';
}

/** Whether the text is one tick, cross or box. */
export function isSign(text: string): boolean {
  return /^[✓✔☑☒✅✗✘❌☐]\ufe0f?$/.test(text);
}

/** The box that starts a task typed as "[x] Pack" or "[ ] Pack". */
export function typedCheckBox(text: string): string | undefined {
  return /^\[[ xX]\](?: |$)/.test(text) ? checkBox(text[1] !== ' ') : undefined;
}
