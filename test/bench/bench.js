import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { truthPath, writeExport } from './corpus/write-export.js';
import { execute, measure } from './measure.js';

const BIN = join(import.meta.dirname, '../../bin/dedup.js');
const PEERS_SCRIPT = join(import.meta.dirname, 'peers.py');
const REQUIREMENTS = join(import.meta.dirname, 'requirements.txt');

/** The working folder that the rows share, with the ways to run dedup and its peers in it. */
export class Bench {
  #exports = new Set();
  #audits = new Map();
  #python;

  constructor(options) {
    this.options = options;
    this.folder = resolve(options.folder);
    mkdirSync(this.folder, { recursive: true });
  }

  path(name) {
    return join(this.folder, name);
  }

  /** The name of a generated export. */
  corpus(shape, chunks) {
    const name = `${shape}-${chunks}.jsonl`;
    if (!this.#exports.has(name)) writeExport(this.path(name), { shape, chunks, seed: this.options.seed });
    this.#exports.add(name);
    return name;
  }

  node(args, settings) {
    return measure(process.execPath, args, { folder: this.folder, runs: this.options.runs, ...settings });
  }

  dedup(args, settings) {
    return this.node([BIN, ...args], settings);
  }

  /** Each input has a state of its own, which later rows can report from. */
  stateOf(input) {
    return ['--state', join('states', input)];
  }

  /** An audit with nothing saved from before. Rows that ask for the same one share its measurement. */
  coldAudit(input, ...flags) {
    const args = ['audit', input, ...flags, ...this.stateOf(input)];
    const key = args.join(' ');
    const prepare = () => rmSync(this.path(args.at(-1)), { recursive: true, force: true });
    if (!this.#audits.has(key)) this.#audits.set(key, this.dedup(args, { prepare }));
    return this.#audits.get(key);
  }

  /** Not measured. */
  fromSavedAudit(input, ...args) {
    return execute(process.execPath, [BIN, ...args, ...this.stateOf(input)], this.folder);
  }

  /** A planted conflict is found when its two chunks stand on different sides of a conflict. */
  recall(corpus) {
    const { conflicts } = JSON.parse(this.fromSavedAudit(corpus, 'report', '--format', 'json'));
    const sidesOfChunk = new Map();
    for (const conflict of conflicts) {
      for (const side of conflict.sides) {
        for (const { chunk } of side.sources) sidesOfChunk.set(chunk, [...(sidesOfChunk.get(chunk) ?? []), { conflict, side }]);
      }
    }
    const planted = this.planted(corpus);
    const matches = planted.map(({ sides }) => {
      const [older, newer] = sides.map(({ chunk }) => sidesOfChunk.get(chunk) ?? []);
      return older.find((a) => newer.some((b) => a.conflict === b.conflict && a.side !== b.side))?.conflict;
    });
    const found = matches.filter(Boolean);
    return { planted: planted.length, found: found.length, unplanted: conflicts.length - new Set(found).size };
  }

  planted(corpus) {
    const lines = readFileSync(this.path(truthPath(corpus)), 'utf8').split('\n');
    return lines.filter(Boolean).map((line) => JSON.parse(line));
  }

  peer(name, ...files) {
    return measure(this.#installPeers(), [PEERS_SCRIPT, name, ...files], { folder: this.folder, runs: this.options.runs });
  }

  #installPeers() {
    if (this.#python) return this.#python;
    const python = this.path('venv/bin/python');
    if (!existsSync(python)) execute('python3', ['-m', 'venv', 'venv'], this.folder);
    execute(python, ['-m', 'pip', 'install', '--quiet', '--requirement', REQUIREMENTS], this.folder);
    this.#python = python;
    return python;
  }
}
