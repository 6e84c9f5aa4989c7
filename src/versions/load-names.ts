/** One load of a file that an export holds several times: "oven.md [load kcdfmtbx]". */
export const loadName = (name: string, tag: string): string => `${name} [load ${tag}]`;

/** Undefined for a document that is no such load. */
export const loadedFile = (name: string): string | undefined => /^(.*) \[load [a-z]{8}\]$/s.exec(name)?.[1];
