import { expect, test } from 'vitest';
import { pathScopes, scopeOfMetadata } from '../../src/read/scope.js';

test.each([
  [{ acl: ['b', 'a', 'a'] }, { acl: ['a', 'b'] }],
  [{ roles: 'admin' }, { roles: ['admin'] }],
  [{ tenant_id: 7 }, { TenantID: '7', source: 'b.md' }],
  [{ acl: "['a', 'b']" }, { acl: ['b', 'a'] }],
  [
    { tenant: 'a', visibility: 'internal' },
    { visibility: 'internal', 'metadata.tenant': 'a' },
  ],
  [{ security: { allowed_groups: ['a'] } }, { 'security.allowed_groups': ['a'] }],
])('%j and %j are one audience', (a, b) => {
  expect(scopeOfMetadata(a)).toBeDefined();
  expect(scopeOfMetadata(a)).toBe(scopeOfMetadata(b));
});

test.each([
  [{ tenant: 'a' }, { tenant: 'A' }],
  [{ tenant: 'a' }, {}],
  [{ acl: [] }, {}],
  [{ is_public: false }, {}],
  [{ acl: ['a,b'] }, { acl: ['a', 'b'] }],
  [{ acl: { read: ['a'] } }, { acl: { write: ['a'] } }],
  [{ allowed_users: ['a'] }, { denied_users: ['a'] }],
  [
    { tenant: 'a', classification: 'secret' },
    { tenant: 'a', classification: 'public' },
  ],
])('%j and %j are two', (a, b) => {
  expect(scopeOfMetadata(a)).not.toBe(scopeOfMetadata(b));
});

test('other fields and empty ones are no scope', () => {
  expect(scopeOfMetadata({ source: 'a.md', author: 'b', tenant: null, acl: '' })).toBeUndefined();
});

test('a named field is the only one that counts', () => {
  const scopeOf = (metadata) => scopeOfMetadata(metadata, 'metadata.plant');
  expect(scopeOf({ plant: 'north', tenant: 'a' })).toBe(scopeOf({ plant: 'north', tenant: 'b' }));
  expect(scopeOf({ plant: 'north' })).not.toBe(scopeOf({ plant: 'south' }));
  expect(scopeOf({ plantation: 'north' })).toBeUndefined();
});

test('a path in two scopes has an audience of its own', () => {
  const scopeOf = pathScopes({ staff: ['hr/**'], drafts: ['*.draft.md'] });
  expect(new Set(['hr/a.md', 'hr/b.md', 'a.draft.md', 'hr/a.draft.md'].map(scopeOf)).size).toBe(3);
  expect(scopeOf('a.md')).toBeUndefined();
});
