import { readFileSync, statSync } from 'node:fs';
import type { Metadata } from '../../model/blocks.js';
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
import { type Packed, packDocument, refuseLarge } from './pack-document.js';

const HEAD_CHARACTERS = 1024 * 1024;
const LARGEST_SIDECAR = 1024 * 1024;

/** An archive, or a mail with attachments. */
interface Container {
  members: Map<string, Member>;
  /** Its own path within the outermost one, with a final "/". */
  folder: string;
  depth: number;
  around?: Metadata;
}

/** Reads the members of a zip archive as the files of a folder are read. One that fails costs only itself. */
export async function packArchive(job: FileJob, bench: Workbench): Promise<Outcome> {
  refuseLarge(statSync(job.path).size);
  const reader = new MemberReader(job, bench);
  await reader.read(await membersOf(readFileSync(job.path)), { folder: '', depth: 1, around: job.around });
  return reader.outcome;
}

export async function packAttachments(mail: Packed, job: FileJob, bench: Workbench): Promise<Outcome> {
  const reader = new MemberReader(job, bench);
  reader.outcome.warnings.push(...mail.warnings);
  await reader.read(attachmentsOf(mail), { folder: '', depth: 1, around: mail.audience });
  return reader.outcome;
}

function attachmentsOf({ attachments }: Packed): Member[] {
  return attachments.map(({ name, bytes }) => ({ name, size: bytes.length, unpack: async () => bytes }));
}

class MemberReader {
  readonly outcome: Outcome & { otherMembers: string[] } = { skipped: [], warnings: [], otherMembers: [] };
  /** Shared by all the archives within one file. */
  private bytesLeft: number = LIMITS.unpackedBytes;

  constructor(
    private readonly job: FileJob,
    private readonly bench: Workbench,
  ) {}

  async read(members: Member[], place: Omit<Container, 'members'>): Promise<void> {
    if (place.depth > LIMITS.archiveNesting) {
      throw new UnreadableFile('too-deep', `files are packed more than ${LIMITS.archiveNesting} deep; unpack it`);
    }
    const wanted = members.filter(({ name }) => typeByName(name, this.bench.settings.ocr) !== 'other');
    const size = wanted.reduce((sum, member) => sum + member.size, 0);
    if (size > this.bytesLeft) {
      throw new UnreadableFile('too-large', `unpacks to more than the limit of ${LIMITS.unpackedBytes / 2 ** 20} MB; unpack it`);
    }
    this.bytesLeft -= size;
    const container = { ...place, members: new Map(members.map((member) => [member.name, member])) };
    for (const member of members) {
      const path = place.folder + member.name;
      try {
        if (!(await this.readMember(member, container))) this.outcome.otherMembers.push(path);
      } catch (error) {
        this.outcome.skipped.push({ ...faultOf(error), member: path });
      }
      this.bench.keepAlive();
    }
  }

  /** False where it is only counted. */
  private async readMember(member: Member, container: Container): Promise<boolean> {
    const path = container.folder + member.name;
    const type = typeByName(path, this.bench.settings.ocr);
    const isCounted = type === 'other' || (type === 'export' && isToolFile(path));
    if (isCounted || isSidecar(member.name, (name) => container.members.has(name))) return false;
    if (type === 'unknown') {
      refuseUnreadProse(path, member.size > LARGEST_SEARCHED ? undefined : await member.unpack());
      return false;
    }
    refuseLarge(member.size);
    const bytes = await member.unpack();
    const inside = { folder: `${path}/`, depth: container.depth + 1, around: await surroundingsIn(container, member) };
    if (isArchive(path)) {
      await this.read(await membersOf(bytes), inside);
      return true;
    }
    const { encodings, options } = this.job;
    const encoding = settingFor(encodings, `${options.name}/${path}`) ?? options.encoding;
    if (type === 'export' && mayHoldChunks(path, bytes, encoding)) {
      throw new UnreadableFile('unsupported', 'JSON and chunk exports are not read inside another file; unpack it');
    }
    if (type === 'export' && !isTable(path)) return false;

    const packed = await packDocument({ path, bytes, encoding, around: inside.around, member: path }, this.bench);
    this.outcome.skipped.push(...packed.skipped);
    this.outcome.warnings.push(...packed.warnings.map((warning) => `${path}: ${warning}`));
    if (packed.attachments.length > 0) await this.read(attachmentsOf(packed), { ...inside, around: packed.audience });
    return true;
  }
}

async function surroundingsIn({ members, folder, around }: Container, { name }: Member): Promise<Metadata> {
  const sidecar = members.get(name + SIDECAR_SUFFIX);
  const bytes = sidecar && (sidecar.size > LARGEST_SIDECAR ? Buffer.alloc(0) : await sidecar.unpack());
  return withSurroundings(surroundingsOf(folder + name, bytes) ?? {}, around);
}

function mayHoldChunks(path: string, bytes: Buffer, encoding: string | undefined): boolean {
  if (formatOf(path) === 'parquet') return true;
  const text = decodeText(bytes, encoding);
  return isTable(path) ? findChunkTable(text.slice(0, HEAD_CHARACTERS)) !== undefined : dataHoldsProse(text);
}
