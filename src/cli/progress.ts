import type { Audit, Progress } from '../model/audit.js';
import type { Settings } from '../model/settings.js';
import { warn } from './messages.js';
import { tuneEngine } from './tune-engine.js';

interface Display {
  show(progress: Progress): void;
  stop(): void;
}

/** Runs an audit for a command: a progress bar on a terminal, and the warnings on standard error. */
export async function auditWithProgress(paths: string[], settings: Settings): Promise<Audit> {
  const { runAudit } = await import('../pipeline/audit.js');
  tuneEngine();
  const bar = process.stderr.isTTY ? await progressBar() : undefined;
  const onProgress = (progress: Progress): void => {
    if (progress.stage === 'waiting') warn(`another audit is using ${settings.state}; waiting for it to end`);
    else bar?.show(progress);
  };
  const audit = await runAudit(paths, settings, { onProgress }).finally(() => bar?.stop());
  for (const warning of audit.overview.warnings) warn(warning);
  return audit;
}

async function progressBar(): Promise<Display> {
  const { SingleBar, Presets } = await import('cli-progress');
  const options = { format: '{stage} {bar} {value}/{total} {unit}', barsize: 24, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar({ ...options, stream: process.stderr, gracefulExit: false }, Presets.shades_classic);
  return {
    show({ stage, done, total, page }: Progress): void {
      const unit = stage === 'fetching' ? 'records' : 'files';
      const payload = { stage, unit: page ? `${unit}, page ${page.done}/${page.total} of a scan` : unit };
      if (bar.isActive) {
        bar.setTotal(total);
        bar.update(done, payload);
      } else bar.start(total, done, payload);
      // The stages after reading never yield to the bar's timer.
      if (stage !== 'reading') bar.render();
    },
    stop: () => bar.stop(),
  };
}
