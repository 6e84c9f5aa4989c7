import type { Command } from 'commander';
import { resolveSettings } from './settings.js';

/** Before any work: no command's --output is the config or the baseline that its flags name. */
export async function guardOutput(command: Command): Promise<void> {
  const { output, state, config, baseline } = command.opts();
  if (output === undefined) return;
  const [settings, { refuseToOverwriteSettings }] = await Promise.all([
    resolveSettings({ state, config, baseline }),
    import('../report/protect-inputs.js'),
  ]);
  refuseToOverwriteSettings({ ...settings, config }, '.', output);
}
