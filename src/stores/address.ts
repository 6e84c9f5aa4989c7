import { DedupError } from '../model/errors.js';

export type StoreKind = 'postgres' | 'chroma' | 'lancedb';

export interface Address {
  kind: StoreKind;
  /** The URL without its user, password and connection settings. Nothing else of an address is printed or saved. */
  name: string;
  /** With its port. For LanceDB, the folder. */
  host: string;
  /** The database or the collection. */
  path: string;
  parameters: URLSearchParams;
  user: string;
  password: string;
}

/** A Python program's URL names its driver: postgresql+psycopg://. */
const SCHEME = /^([a-z][a-z\d]+)(?:\+\w+)?:\/\//i;
const KINDS = new Map<string, StoreKind>([
  ['postgres', 'postgres'],
  ['postgresql', 'postgres'],
  ['chroma', 'chroma'],
  ['lancedb', 'lancedb'],
]);
const SERVER = /^(?:([^/]*)@)?((?:[\w.%-]*|\[[\da-f:]+\])(?::\d+)?)(?:\/([^@]*))?$/i;
/** Those that say where the records are. Any other may hold a secret. */
const PUBLIC_PARAMETERS = ['host', 'port', 'tenant', 'database', 'table', 'collection'];
const LOGIN_PARAMETERS = ['user', 'password', 'token'];
const FORMS = 'postgres://host/database?table=T, chroma://host:port/collection or lancedb://folder?table=T';

export function isUrl(path: string): boolean {
  return SCHEME.test(path);
}

/** No message repeats the URL: where it can't be parsed, any part of it may be the password. */
export function parseAddress(url: string): Address {
  const [start = '', scheme = ''] = SCHEME.exec(url) ?? [];
  const kind = KINDS.get(scheme.toLowerCase());
  if (!kind) throw new DedupError(`${start ? `dedup can't read ${start}` : "That is no store's URL"}. A store is ${FORMS}.`);
  const [, place, query] = /^([^?]*)\??(.*)$/s.exec(url.slice(start.length)) as string[];
  const parameters = new URLSearchParams(query);
  const shown = new URLSearchParams(
    PUBLIC_PARAMETERS.flatMap((key) => parameters.getAll(key).map((value): [string, string] => [key, value])),
  );
  const nameOf = (where: string): string => `${kind}://${where}${shown.size > 0 ? `?${shown}` : ''}`;
  if (kind === 'lancedb') {
    if (isUrl(place)) throw new DedupError('dedup reads LanceDB from a folder: lancedb://folder?table=T.');
    return { kind, name: nameOf(place), host: place, path: '', parameters, user: '', password: '' };
  }

  const server = SERVER.exec(place);
  if (!server || [...parameters].some(([key, value]) => !LOGIN_PARAMETERS.includes(key) && (key + value).includes('@'))) {
    throw new DedupError(`Could not make sense of the ${kind}:// URL. In a password, write / as %2F and ? as %3F.`);
  }
  const [, login = '', host, path = ''] = server;
  const [user, ...password] = login.split(':');
  return {
    kind,
    name: nameOf(`${host}/${path}`),
    host,
    path: unescaped(path.replace(/\/$/, '')),
    parameters,
    user: unescaped(user),
    password: parameters.get('password') ?? parameters.get('token') ?? unescaped(password.join(':')),
  };
}

/** A "%" that starts no escape stands for itself. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
