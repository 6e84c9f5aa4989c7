/** Right from src/model, from dist/model and from the bundles in dist/command and dist/worker. */
export const PACKAGE_ROOT = new URL('../../', import.meta.url);
