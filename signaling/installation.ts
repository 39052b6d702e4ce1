import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// By its own name the package finds itself from the sources and from the build alike.
const MANIFEST = 'flotilla-p2p/package.json';
const require = createRequire(import.meta.url);

export const VERSION: string = require(MANIFEST).version;
export const BUILT_PAGE: string = join(dirname(require.resolve(MANIFEST)), 'dist', 'web');
