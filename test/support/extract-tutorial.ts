// Runs before the tests. It copies the game in docs/extending.md to test/tutorial/, so that they test the page itself.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

/** A fenced block that opens with "```ts game.ts". */
const GAME_BLOCK = /^```ts game\.ts\n(.*?)^```$/gms;

export function setup() {
  const blocks = [...readFileSync('docs/extending.md', 'utf8').matchAll(GAME_BLOCK)].map(([, code]) => code);
  mkdirSync('test/tutorial', { recursive: true });
  // The page's imports are written for a folder in source/games/.
  writeFileSync('test/tutorial/game.ts', blocks.join('\n').replaceAll("from '../../", "from '../../source/"));
  writeFileSync(
    'test/tutorial/tsconfig.json',
    JSON.stringify({ extends: '../../tsconfig.json', include: ['.'] }),
  );
}
