import { spawnSync } from 'node:child_process';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { BIN, workspace } from '../support/workspace.js';
import { KILN_CORPUS, WARNING } from './kiln-corpus.js';

function audited(files = KILN_CORPUS, ...flags) {
  const folder = workspace(files);
  const first = folder.audit('docs', ...flags);
  const json = (...args) => JSON.parse(folder.output(...args, '--format', 'json'));
  const peak = first.conflicts.find(({ sides }) => sides[0].text.startsWith('Hold'));
  return { ...folder, first, json, peak };
}

function expectRefusal({ status, stdout, stderr }, message) {
  expect({ status, stdout, lines: stderr.trimEnd().split('\n').length }, stderr).toEqual({ status: 2, stdout: '', lines: 1 });
  expect(stderr).toMatch(message);
}

describe('dedup report', () => {
  test("has the contract's fields in JSON, and none of the audit's own", () => {
    const { first, peak, json, dir } = audited();
    const place = { line: 7, heading: 'Kiln 40 > Glazing', chunk: expect.any(String) };
    const side = (value, superseded, source) => ({
      text: `Hold the peak temperature for ${value} minutes so that the glaze can level.`,
      ...{ changed: [value], superseded, sourceCount: 1, sources: [{ ...place, ...source }] },
    });
    expect(peak).toEqual({
      ...{ id: expect.stringMatching(/^[0-9a-f]{16}$/), kinds: ['number'], relation: 'version', orderedBy: 'path' },
      confidence: expect.toSatisfy((confidence) => confidence >= 0.5 && confidence <= 1),
      why: expect.any(String),
      evidence: expect.arrayContaining([{ signal: expect.any(String), weight: expect.any(Number) }]),
      sides: [
        side('twelve', true, { document: 'docs/kiln-40-v3.md', supersededBy: 'docs/kiln-40-v4.md' }),
        side('eight', false, { document: 'docs/kiln-40-v4.md' }),
      ],
    });
    expect(first).toMatchObject({ schemaVersion: 1, summary: { documents: 3, conflicts: 2 }, explained: [], reworded: [] });
    expect(first.top[0]).toMatchObject({ text: WARNING, count: 3, documents: 3 });

    const all = json('report', '--all', '--top', '0');
    expect(all).toMatchObject({ top: [], explained: [{ reason: 'label' }], reworded: [{ sides: [{}, {}] }] });
    expect(JSON.stringify([first, all])).not.toMatch(/documentIndex|chunkIndex/);
    expect(JSON.stringify(all)).not.toContain(dir);
  });

  test.each(['text', 'json', 'markdown', 'html', 'csv'])('prints the same %s as audit', (format) => {
    const { output } = workspace(KILN_CORPUS);
    const printed = output('audit', 'docs', '--format', format);
    expect(printed).toContain('twelve');
    expect(output('report', '--format', format)).toBe(printed);
  });

  test('sums up by document in the terminal, and says what it left out', () => {
    const { output } = audited({ ...KILN_CORPUS, 'docs/copy.md': KILN_CORPUS['docs/safety.md'], 'docs/broken.pdf': 'no PDF' });
    const text = output('report');
    expect(text).toMatch(/^4 documents, .* 1 file skipped\./);
    expect(text).toContain('docs/kiln-40-v3.md:7, Kiln 40 > Glazing · superseded by kiln-40-v4.md');
    expect(text).toMatch(/replaced by kiln-40-v4\.md\. Removing it would clear 2 conflicts\.\n +Order: .*v3.*v4/);
    expect(text).toContain('Also found: 1 explained (1 label), 1 reworded. Read them with: dedup report --all');
    expect(text).toContain('docs/copy.md = docs/safety.md');
    expect(text).toMatch(/Skipped.*\n +docs\/broken\.pdf: \w/);
  });

  test('narrows by kind and by document', () => {
    const { json, output } = audited();
    const sizes = (...flags) => {
      const { top, conflicts, explained, reworded } = json('report', ...flags);
      return [top, conflicts, explained, reworded].map((list) => list.length);
    };
    expect(sizes('--kind', 'negation')).toEqual([0, 1, 0, 0]);
    expect(sizes('--kind', 'Number,label', '--kind', 'reworded')).toEqual([0, 1, 1, 1]);
    expect(sizes('--document', 'safety.*', '--all')).toEqual([1, 0, 0, 0]);
    expect(json('report', '--document', 'safety.md').top[0].sources[0].document).toBe('docs/safety.md');
    expect(output('report', '--document', '*-v3.md', '--kind', 'negation')).toContain('Conflicts (1)');
    expect(output('report', '--document', '*-v3.md')).toContain('dedup report --document "*-v3.md" --all');
  });

  test("writes a row for each source, in the format that the file's name asks for", () => {
    const { output, read } = audited();
    expect(output('report', '--kind', 'number', '--output', 'out/findings.CSV')).toBe('');
    expect(Papa.parse(read('out/findings.CSV'), { header: true, skipEmptyLines: true }).data).toMatchObject([
      { verdict: 'conflict', side: '1', changed: 'twelve', superseded: 'true', document: 'docs/kiln-40-v3.md', line: '7' },
      { verdict: 'conflict', side: '2', changed: 'eight', superseded: 'false', document: 'docs/kiln-40-v4.md', line: '7' },
    ]);
  });

  test('takes its width and colour from the environment', () => {
    const { runWith } = audited();
    const report = (env) => runWith({ NO_COLOR: undefined, ...env }, 'report').stdout;
    expect(report({ FORCE_COLOR: '1' })).toContain('\x1b[31mtwelve');
    const plain = report({ FORCE_COLOR: '1', NO_COLOR: '1', COLUMNS: '50' });
    expect(plain).not.toContain('\x1b');
    expect(Math.max(...plain.split('\n').map((line) => line.length))).toBe(50);
  });

  test.skipIf(process.platform === 'win32')('ends quietly when its reader leaves', () => {
    const paragraphs = Array.from(
      { length: 3000 },
      (_, number) => `${number.toString(2).replaceAll(/./g, 'item$& ')}is kept here.`,
    );
    const { dir } = audited({ 'docs/long.md': paragraphs.join('\n\n') });
    const script = '{ "$0" "$1" report --sample 3000; echo "exit $?" >&2; } | head -1';
    const { stdout, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN], { cwd: dir, encoding: 'utf8' });
    expect({ stdout, stderr }).toEqual({ stdout: expect.stringMatching(/^1 document/), stderr: 'exit 0\n' });
  });

  test('refuses bad flags in one line, and never overwrites an input', () => {
    const { run, read } = audited({ ...KILN_CORPUS, 'dedup-baseline.json': '{}' });
    expectRefusal(run('report', '--output', 'dedup-baseline.json'), /is the baseline/);
    expectRefusal(run('report', '--top', '-1'), /--top.*whole number/);
    expectRefusal(run('report', '--kind', 'numbers'), /--kind.*number, date, negation/);
    expectRefusal(run('report', '--format', 'xml'), /--format.*text, json/);
    expectRefusal(run('report', '--sample', '0'), /--sample.*1 or more/);
    expectRefusal(run('report', '--histogram', '--format', 'csv'), /text or json/);
    expectRefusal(run('report', '--document', 'valve*'), /No document matches --document valve\*/);
    expectRefusal(run('report', '--state', 'elsewhere'), /dedup audit/);
    expectRefusal(run('report', '--output', './docs/../docs/safety.md'), /one of the audited files/);
    expectRefusal(run('audit', 'docs', '--output', 'docs/safety.md'), /one of the audited files/);
    expect(read('docs/safety.md')).toBe(KILN_CORPUS['docs/safety.md']);
  });
});

describe('dedup show', () => {
  test('gives the text around each source, and why, from the start of an id', () => {
    const { output, json, peak } = audited();
    const text = output('show', peak.id.slice(0, 6).toUpperCase());
    expect(text).toContain(`Why: ${peak.why.slice(0, 40)}`);
    expect(text).toContain('superseded by docs/kiln-40-v4.md');
    expect(text.replace(/\s+/g, ' ')).toContain('the chamber is full. after: Open the vent afterwards.');
    const [source] = json('show', peak.id).sides[0].sources;
    expect(source.before).toContain(WARNING);
    expect(source.after).toMatch(/^ Open the vent afterwards\. ¶ Note\./);
  });

  test('says once what overlapping windows share', () => {
    const { json, peak } = audited(KILN_CORPUS, '--chunker', 'window', '--chunk-size', '120', '--overlap', '50');
    const [{ text, sources }] = json('show', peak.id).sides;
    expect(sources[0].before + text + sources[0].after).toContain(`the chamber is full. ${text} Open the vent afterwards.`);
  });

  test('lists every source, where a report stops at fifty', () => {
    const files = Array.from({ length: 60 }, (_, number) => [
      `docs/${number}.md`,
      `${'Own words. '.repeat(number)}\n\n${WARNING}\n`,
    ]);
    const { first, output } = audited(Object.fromEntries(files));
    expect(first.top[0].sources).toHaveLength(50);
    expect(output('show', first.top[0].id).match(/docs\/\d+\.md:3/g)).toHaveLength(60);
  });

  test('says what to run for an id that is unknown or ambiguous', () => {
    const shared = Array.from(
      { length: 17 },
      (_, number) => `This paragraph is ${'very '.repeat(number)}widely shared by documents.`,
    );
    const { run, first } = audited({ 'docs/a.md': shared.join('\n\n'), 'docs/b.md': shared.toReversed().join('\n\n') });
    const starts = first.top.map(({ id }) => id[0]);
    const repeatedStart = starts.find((start, index) => starts.indexOf(start) < index);
    expectRefusal(run('show', repeatedStart), /ambiguous.*dedup show/);
    expectRefusal(run('show', '%'), /"%".*dedup report --all/);
    expectRefusal(run('show', '0123456789abcdef'), /dedup report --all/);
  });
});

describe('choosing settings', () => {
  test('--shortest shows both sides of the floor, and ends with its flag', () => {
    const { output, json } = audited(KILN_CORPUS, '--min-length', '20');
    expect(output('report', '--shortest')).toMatch(
      /under the floor of 20.*Note\..*counted.*DANGER.*dedup audit docs --min-length 20\n$/s,
    );
    const { shortest } = json('report', '--shortest');
    expect(shortest[0]).toMatchObject({ text: 'Note.', length: 5, count: 3, underFloor: true });
    expect(shortest.at(-1)).toMatchObject({ text: WARNING, underFloor: false });
  });

  test('--histogram shows examples, and ends with its flag', () => {
    const rule = 'Visiting students or guests may not unload the kiln while the technician is away.';
    const { output, json } = audited({ ...KILN_CORPUS, 'docs/rules.md': rule }, '--threshold', '0.8');
    expect(output('report', '--histogram')).toMatch(/█.*threshold 0\.8 ─.*may not unload.*dedup audit docs --threshold 0\.8\n$/s);
    expect(json('report', '--histogram').histogram.some(({ pairs, examples }) => pairs > 0 && examples.length > 0)).toBe(true);
  });

  test('--sample draws the same chunks until the seed changes, and none twice', () => {
    const { output, json, first } = audited();
    const ids = (...flags) => json('report', '--sample', ...flags).sample.map(({ id }) => id);
    const drawn = ids('5');
    expect(new Set(drawn).size).toBe(5);
    expect(ids('5')).toEqual(drawn);
    expect(ids('5', '--seed', '2')).not.toEqual(drawn);
    expect(new Set(ids('50')).size).toBe(first.summary.chunks);
    const text = output('report', '--sample', '--document', 'safety.md');
    expect(text).not.toContain('kiln-40');
    expect(text).toMatch(/Wear gloves.*--min-length 30 --chunk-size 1000\n$/s);
  });
});
