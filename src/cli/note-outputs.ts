import { resolve } from 'node:path';
import type { Command } from 'commander';
import { resolveSettings } from './settings.js';

/** Notes what a command wrote, so that the next audit of that folder doesn't take it for a document. */
export async function noteOutputs(command: Command): Promise<void> {
  const { output, state, config } = command.opts();
  // What restore writes is the user's corpus again.
  if (output === undefined || command.name() === 'restore') return;
  const [settings, { rememberOutput }] = await Promise.all([resolveSettings({ state, config }), import('../state/outputs.js')]);
  rememberOutput(resolve(settings.state), resolve(output));
}
