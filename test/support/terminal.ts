import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished, vi } from 'vitest';
import { BIN } from './workspace.js';

/** Runs the real command in a pseudo-terminal, which util-linux's `script` provides. */
export function inTerminal(dir, words, env = {}) {
  const child = spawn('script', ['-qefc', `stty cols 100 rows 40; "$NODE" "$BIN" ${words}`, '/dev/null'], {
    cwd: dir,
    env: { ...process.env, SHELL: '/bin/sh', TERM: 'xterm', COLUMNS: undefined, NODE: process.execPath, BIN, ...env },
  });
  const ended = once(child, 'close');
  onTestFinished(() => void child.kill());
  let printed = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    printed += text;
  });
  const taken = () => {
    const text = stripVTControlCharacters(printed).replaceAll('\r', '');
    printed = '';
    return text;
  };

  /** Waits for a prompt, answers it, and returns what was printed up to it. */
  async function answer(keys, prompt = 'quit') {
    await vi.waitFor(() => expect(printed).toContain(prompt), { timeout: 60_000 });
    const shown = taken();
    child.stdin.write(keys);
    return shown;
  }
  return { answer, end: async () => ({ status: (await ended)[0], text: taken() }) };
}
