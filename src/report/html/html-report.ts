import { createHash } from 'node:crypto';
import { Selection } from '../selection.js';
import { textReport } from '../text/text-report.js';
import { pageFindings } from './page-findings.js';
import { pageOverview } from './page-overview.js';
import { pageScript } from './page-script.js';
import { pageShell } from './page-shell.js';
import { BASE_STYLES } from './styles/base.js';
import { DECISION_STYLES } from './styles/decisions.js';
import { FINDING_STYLES } from './styles/findings.js';
import { OVERVIEW_STYLES } from './styles/overview.js';
import { PRINT_STYLES } from './styles/print.js';

const STYLES = BASE_STYLES + OVERVIEW_STYLES + FINDING_STYLES + DECISION_STYLES + PRINT_STYLES;

/** One file that needs no network. Documents' text travels as JSON, and the script only ever makes text nodes of it. */
export function htmlReport(selection: Selection): Iterable<string> {
  const script = pageScript();
  const inTerminal = new Selection(selection.audit, { ...selection.options, all: false, width: undefined, color: false });
  return pageShell({
    policy: `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(STYLES)}`,
    styles: STYLES,
    script,
    overview: pageOverview(selection),
    findings: pageFindings(selection),
    plainText: [...textReport(inTerminal)].join(''),
  });
}

function hashOf(content: string): string {
  return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
}
