import type { Audit } from '../model/audit.js';

/** A proxy, so that every other method still runs on the audit itself, which may open its texts on first use. */
export function viewOf(audit: Audit, view: Partial<Audit>): Audit {
  return new Proxy(audit, {
    get(target, key): unknown {
      const member = Reflect.get(Object.hasOwn(view, key) ? view : target, key);
      return typeof member === 'function' ? member.bind(target) : member;
    },
  });
}
