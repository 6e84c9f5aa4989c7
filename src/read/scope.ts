import type { Metadata } from '../model/blocks.js';
import type { Settings } from '../model/settings.js';
import { globMatcher } from '../text/globs.js';
import { plainName, unwrappedName } from './exports/fields.js';
import { isObject, parseEmbedded, perKey } from './exports/values.js';

const PRINCIPAL = '(?:group|role|user|team|principal|tenant|reader|viewer|audience|permission)';
const ACCOUNT = '(?:tenant|org|organi[sz]ation|workspace|customer|client|account)';

/**
 * In the spelling of `plainName`. The audit compares nothing across these fields, and no setting lets chunks merge across them.
 * A field that is missing here still keeps chunks from merging.
 */
const ACCESS_FIELD = new RegExp(
  `^(?:${[
    `(?:allowed|allow|denied|deny|permitted|authori[sz]ed|required|access|acl|security|read)${PRINCIPAL}(?:s|ids?)?`,
    `${ACCOUNT}(?:ids?|key|slug)|(?:user|owner|team|group|role)ids?`,
    'tenants?|tenantname|org|workspace|namespace|groups|usergroups|roles|userroles?|readers|viewers|principals|audiences?',
    'acls?|rbac|permissions?|permissionsdata|entitlements|sharedwith|visibleto|restrictedto|scopes?',
    'access(?:level|control|controllist|list|policy|scope|tier)?',
    'visibility|(?:data|security)?classification|(?:security)?clearance(?:level)?|sensitivity(?:label|level)?',
    'security(?:level|label)|confidentiality|(?:is)?(?:confidential|private|public|restricted)',
  ].join('|')})$`,
);
const DEEPEST_FIELD = 6;

/** The name under which a key counts as an access field, or '' where it is none. */
const accessName = perKey((key) => (key.split('.').some((step) => ACCESS_FIELD.test(plainName(step))) ? unwrappedName(key) : ''));
const unwrapped = perKey(unwrappedName);

export const isAccessField = (path: string): boolean => accessName(path) !== '';

/** Equal results are the same audience. Undefined for an unscoped record or document. */
export function scopeOfMetadata(metadata: Metadata, scopeField?: string): string | undefined {
  const parts: string[] = [];
  collectScope(metadata, '', scopeField === undefined ? undefined : unwrapped(scopeField), parts, 1);
  if (parts.length <= 1) return parts[0];
  return [...new Set(parts)].sort().join(' ');
}

function collectScope(fields: Metadata, prefix: string, wanted: string | undefined, parts: string[], depth: number): void {
  for (const key in fields) {
    const value = fields[key];
    if (value === null || value === undefined || value === '') continue;
    const path = prefix + key;
    const name = wanted === undefined ? accessName(path) : wantedName(path, wanted);
    if (isObject(value) && depth < DEEPEST_FIELD) collectScope(value, `${path}.`, wanted, parts, depth + 1);
    else if (name !== '') parts.push(`${name}=${asSet(value)}`);
  }
}

function wantedName(path: string, wanted: string): string {
  const name = unwrapped(path);
  return name.startsWith(wanted) && (name.length === wanted.length || name[wanted.length] === '.') ? name : '';
}

/** ["b", "a", "a"] is ["a", "b"], "a" is ["a"], and 7 is "7", as it would be in a CSV file. */
function asSet(value: unknown): string {
  const parsed = typeof value === 'string' ? (parseEmbedded(value) ?? value) : value;
  if (!Array.isArray(parsed)) return canonical(parsed);
  return [...new Set(parsed.map(canonical))].sort().join(',');
}

function canonical(value: unknown): string {
  if (Array.isArray(value)) return `[${asSet(value)}]`;
  if (value instanceof Date) return JSON.stringify(value);
  if (!isObject(value)) return JSON.stringify(String(value));
  const members = Object.keys(value).map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members.sort().join(',')}}`;
}

/** A document that matches the globs of two scopes has an audience of its own. */
export function pathScopes(scopes: Settings['scopes']): (document: string) => string | undefined {
  const matchers = Object.entries(scopes).map(([name, globs]) => ({ name, matches: globMatcher(globs) }));
  return (document) => {
    const names = matchers.filter(({ matches }) => matches(document)).map(({ name }) => name);
    return names.length === 0 ? undefined : asSet(names);
  };
}
