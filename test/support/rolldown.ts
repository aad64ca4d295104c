import { runInThisContext } from 'node:vm';

// Rolldown is only an ES module, which Node can require and Jest can't. So Node's own loader is asked for the real one.
const { createRequire } = runInThisContext('process').getBuiltinModule('node:module');

export const { build } = createRequire(__filename)('rolldown');
