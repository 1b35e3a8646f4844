import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';

function packageRoot(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : packageRoot(dirname(folder));
}

const ROOT = packageRoot(dirname(fileURLToPath(import.meta.url)));

export const MAPS_FOLDER = join(ROOT, 'maps');
export const DEMO_RECORDING = join(ROOT, 'media', 'demo.dod');

const dataFolder = (): string =>
  resolve(process.env.DOD_HOME || envPaths('dungeon-of-doom', { suffix: '' }).data);

export const recordingsFolder = (): string => join(dataFolder(), 'recordings');
export const settingsFile = (): string => join(dataFolder(), 'settings.json');

/** A command as this user would type it. */
export function commandLine(words: readonly string[]): string {
  const quote = (word: string): string =>
    /^[\w./:=,@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return [process.env.npm_lifecycle_event === 'start' ? 'npm start --' : 'dod', ...words.map(quote)].join(
    ' ',
  );
}
