/** The saved files that every later release must play the same: one for each game, format and rules version. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Game } from '../../core/game.ts';
import { FILE_EXTENSION, FORMAT_VERSION } from '../../core/replay/format.ts';

export const KEPT_DIR = fileURLToPath(new URL('./kept/', import.meta.url));

export function keptPath(game: Game) {
  return `${KEPT_DIR}${game.id}.format-${FORMAT_VERSION}.rules-${game.rulesVersion}${FILE_EXTENSION}`;
}

/** Beside each file stands what it showed when it was made. */
export const resultPath = (path: string) => path.replace(FILE_EXTENSION, '.result.txt');

export const keptResult = (path: string) => readFileSync(resultPath(path), 'utf8').trim();
