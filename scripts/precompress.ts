import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

const COMPRESSIBLE = /\.(js|css|svg|json)$/;

/** Puts a `.br` and a `.gz` beside each text asset, so that no server compresses it again for each player. */
export function precompress(): Plugin {
  return {
    name: 'flotilla-precompress',
    async writeBundle({ dir = '.' }, bundle): Promise<void> {
      const assets = Object.values(bundle).filter(({ fileName }) => COMPRESSIBLE.test(fileName));
      await Promise.all(
        assets.map(async (asset) => {
          const content = asset.type === 'chunk' ? asset.code : asset.source;
          await writeFile(join(dir, `${asset.fileName}.br`), await promisify(brotliCompress)(content));
          await writeFile(join(dir, `${asset.fileName}.gz`), await promisify(gzip)(content, { level: 9 }));
        }),
      );
    },
  };
}
