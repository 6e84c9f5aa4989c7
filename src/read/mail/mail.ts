import type { Attachment, Block, Extraction, Metadata } from '../../model/blocks.js';
import { UnreadableFile } from '../../model/errors.js';
import { Removals } from '../markup/removals.js';
import { encrypted } from '../office/archive.js';
import { traceOf } from '../traces.js';
import { htmlBody, plainBody } from './bodies.js';
import { withRepliesMarked, withSignaturesGrouped } from './replies.js';

export interface MailPart {
  name?: string;
  mimeType?: string;
  /** By which the body refers to it. */
  contentId?: string;
  bytes: Buffer;
}

/** What .eml and .msg files have in common. */
export interface Mail {
  subject?: string;
  /** As an ISO date and time. */
  sent?: string;
  addresses: Record<'from' | 'to' | 'cc' | 'bcc', (string | undefined)[]>;
  /** The first of these three that it has is read. */
  html?: string;
  formatted?: Extraction;
  text?: string;
  parts: MailPart[];
}

/** Signatures, contact cards and reports on delivery. */
const NO_PROSE = /signature$|vcard$|pgp-keys$|^message\/(?:delivery-status|disposition-notification)$|\.(?:p7s|vcf)$/i;
const EXTENSIONS = new Map(
  Object.entries({ 'message/rfc822': 'eml', 'text/plain': 'txt', 'text/calendar': 'ics', 'application/msword': 'doc' }),
);

export function readMail(mail: Mail): Extraction {
  refuseSealed(mail);
  const shown = new Set<MailPart>();
  const byId = new Map(mail.parts.map((part) => [`cid:${part.contentId?.replace(/^<|>$/g, '')}`, part]));
  const packedPicture = (address: string): string | undefined => {
    const part = byId.get(address);
    if (part && /^image\//.test(part.mimeType ?? 'image/')) shown.add(part);
    return part && traceOf('picture', part.bytes);
  };
  const html = mail.html ? htmlBody(mail.html, packedPicture) : undefined;
  const body = html?.blocks.length ? html : (mail.formatted ?? plainBody(mail.text ?? ''));

  const title = mail.subject?.replace(/\s+/g, ' ').trim() || undefined;
  const heading: Block[] = title ? [{ kind: 'heading', level: 1, text: title }] : [];
  const removals = new Removals();
  let groups = body.blocks.reduce((last, { group = 0 }) => Math.max(last, group), 0);
  const blocks = withSignaturesGrouped([...heading, ...withRepliesMarked(body.blocks, removals)], () => ++groups);
  return {
    blocks,
    title,
    metadata: metadataOf(mail),
    removed: [...body.removed, ...removals.list()],
    // A mail that is only a picture is not empty, so then the picture is handed on.
    attachments: attachmentsOf(mail.parts.filter((part) => !shown.has(part) || body.blocks.length === 0)),
  };
}

function refuseSealed({ parts, text = '' }: Mail): void {
  if (/^-----BEGIN PGP MESSAGE-----/m.test(text) || parts.some(({ mimeType }) => mimeType === 'application/pgp-encrypted'))
    throw encrypted();
  if (
    parts.some(({ mimeType = '', name = '' }) => mimeType.endsWith('pkcs7-mime') || /^(?:smime\.p7m|message\.rpmsg)$/i.test(name))
  ) {
    throw new UnreadableFile('encrypted', 'is encrypted or sealed with its signature; save its text from your mail program');
  }
}

/** Its date is given as `created`, since a later mail is no new edition of an earlier one. */
function metadataOf({ addresses, sent }: Mail): Metadata {
  const metadata: Metadata = sent ? { created: sent } : {};
  for (const [field, list] of Object.entries(addresses)) {
    const known = [...new Set(list.flatMap((address) => address?.toLowerCase() || []))].sort();
    if (known.length > 0) metadata[field] = field === 'from' ? known.join(', ') : known;
  }
  return metadata;
}

function attachmentsOf(parts: MailPart[]): Attachment[] {
  const taken = new Set<string>();
  const wanted = parts.filter(({ mimeType = '', name = '' }) => !NO_PROSE.test(mimeType) && !NO_PROSE.test(name));
  return wanted.map(({ name: stated, mimeType = '', bytes }, index) => {
    const base =
      stated
        ?.replace(/[\p{Cc}/\\]+/gu, '_')
        .replace(/^[.\s]+/, '')
        .trim() || 'attachment';
    const extension = EXTENSIONS.get(mimeType) ?? /\/(\w+)$/.exec(mimeType)?.[1] ?? 'bin';
    const hasExtension = mimeType === 'message/rfc822' ? /\.eml$/i.test(base) : /\.\w{1,8}$/.test(base);
    let name = hasExtension ? base : `${base}.${extension}`;
    while (taken.has(name)) name = `${index + 1}-${name}`;
    taken.add(name);
    return { name, bytes };
  });
}
