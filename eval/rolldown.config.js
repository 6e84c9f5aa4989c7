import { isAbsolute } from 'node:path';

export default {
  platform: 'node',
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  input: 'eval/main.ts',
  output: { dir: 'eval/build' },
};
