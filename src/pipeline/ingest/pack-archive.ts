import { readFileSync, statSync } from 'node:fs';
import { UnreadableFile } from '../../model/errors.js';
import { LIMITS } from '../../model/limits.js';
import { findChunkTable } from '../../read/exports/table.js';
import { isArchive, isTable, isToolFile, LARGEST_SEARCHED, refuseUnreadProse, typeByName } from '../../read/file-types.js';
import { formatOf } from '../../read/formats.js';
import { decodeText } from '../../read/markup/decode.js';
import { dataHoldsProse } from '../../read/prose.js';
import { isSidecar, SIDECAR_SUFFIX, surroundingsOf, withSurroundings } from '../../read/surroundings.js';
import { type Member, membersOf } from '../../read/zip.js';
import { settingFor } from '../../text/globs.js';
import { type FileJob, faultOf, type Outcome, type Workbench } from './jobs.js';
import { packDocument, refuseLarge } from './pack-document.js';

const HEAD_CHARACTERS = 1024 * 1024;
const LARGEST_SIDECAR = 1024 * 1024;

/** Reads the members of a zip archive as the files of a folder are read. One that fails costs only itself. */
export async function packArchive(job: FileJob, bench: Workbench): Promise<Outcome> {
  refuseLarge(statSync(job.path).size);
  const reader = new ArchiveReader(job, bench);
  await reader.read(readFileSync(job.path), '', 1);
  return reader.outcome;
}

class ArchiveReader {
  readonly outcome: Outcome & { otherMembers: string[] } = { skipped: [], warnings: [], otherMembers: [] };
  /** Shared with the archives inside it. */
  private bytesLeft: number = LIMITS.unpackedBytes;

  constructor(
    private readonly job: FileJob,
    private readonly bench: Workbench,
  ) {}

  /** `folder` is the archive's own path within the outermost one. */
  async read(bytes: Buffer, folder: string, depth: number): Promise<void> {
    if (depth > LIMITS.archiveNesting) {
      throw new UnreadableFile('too-deep', `archives are nested more than ${LIMITS.archiveNesting} deep; unpack it`);
    }
    const members = new Map((await membersOf(bytes)).map((member) => [member.name, member]));
    const wanted = [...members.values()].filter(({ name }) => typeByName(name, this.bench.settings.ocr) !== 'other');
    const size = wanted.reduce((sum, member) => sum + member.size, 0);
    if (size > this.bytesLeft) {
      throw new UnreadableFile('too-large', `unpacks to more than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MB; unpack it`);
    }
    this.bytesLeft -= size;
    for (const member of members.values()) {
      const path = folder + member.name;
      try {
        if (!(await this.readMember(member, path, members, depth))) this.outcome.otherMembers.push(path);
      } catch (error) {
        this.outcome.skipped.push({ ...faultOf(error), member: path });
      }
      this.bench.keepAlive();
    }
  }

  /** False where it is only counted. */
  private async readMember(member: Member, path: string, members: Map<string, Member>, depth: number): Promise<boolean> {
    const type = typeByName(path, this.bench.settings.ocr);
    if (type === 'other' || isToolFile(path) || isSidecar(member.name, (name) => members.has(name))) return false;
    if (type === 'unknown') {
      refuseUnreadProse(path, member.size > LARGEST_SEARCHED ? undefined : await member.unpack());
      return false;
    }
    refuseLarge(member.size);
    const bytes = await member.unpack();
    if (isArchive(path)) {
      await this.read(bytes, `${path}/`, depth + 1);
      return true;
    }
    const name = `${this.job.options.name}/${path}`;
    const encoding = settingFor(this.job.encodings, name);
    if (type === 'export' && mayHoldChunks(path, bytes, encoding)) {
      throw new UnreadableFile('unsupported', 'JSON and chunk exports are not read inside an archive; unpack it');
    }
    if (type === 'export' && !isTable(path)) return false;

    const sidecar = members.get(member.name + SIDECAR_SUFFIX);
    const sidecarBytes = sidecar && (sidecar.size > LARGEST_SIDECAR ? Buffer.alloc(0) : await sidecar.unpack());
    const around = withSurroundings(surroundingsOf(name, sidecarBytes) ?? {}, this.job.around);
    const warnings = await packDocument({ path, bytes, encoding, around, member: path }, this.bench);
    this.outcome.warnings.push(...warnings.map((warning) => `${path}: ${warning}`));
    return true;
  }
}

function mayHoldChunks(path: string, bytes: Buffer, encoding: string | undefined): boolean {
  if (formatOf(path) === 'parquet') return true;
  const text = decodeText(bytes, encoding);
  return isTable(path) ? findChunkTable(text.slice(0, HEAD_CHARACTERS)) !== undefined : dataHoldsProse(text);
}
