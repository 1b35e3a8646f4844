import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { playToEnd } from '../source/match/arena.ts';
import { sandbox } from './support/cli.ts';
import { embers } from './tutorial/game.ts';

const page = (name) => readFileSync(name, 'utf8');

test.each(['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)])(
  'every link in %s leads somewhere',
  (name) => {
    const targets = [...page(name).matchAll(/\]\(([^)#]+)/g)].map(([, target]) =>
      join(dirname(name), target),
    );
    expect(targets.filter((target) => !existsSync(target))).toEqual([]);
  },
);

test('the example files can be played', () => {
  const files = {
    classic: /^( {4}name .*\n(?: {4}.*\n)+)/m.exec(page('docs/maps.md'))[1].replace(/^ {4}/gm, ''),
    crawler: /```\n([\s\S]*?)```/.exec(page('docs/maps.md'))[1],
    adventure: /```json\n([\s\S]*?)```/.exec(page('docs/worlds.md'))[1],
  };
  const { lines } = sandbox(files).run(['check', '--json', ...Object.keys(files)]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    Object.keys(files).map((game) => ({ game, ok: true, problems: [] })),
  );
});

test('the game in extending.md passes the type check', () => {
  const tsc = spawnSync('npx', ['--no', '--', 'tsc', '--project', 'test/tutorial'], { encoding: 'utf8' });
  expect(tsc).toMatchObject({ status: 0, stdout: '' });
});

test('the game in extending.md can be won, and lost', () => {
  const play = (seed) => playToEnd({ game: embers, seed }, embers.rules.start('The Cellar', { seed }));
  const causes = Array.from({ length: 30 }, (_, seed) => play(String(seed)).outcome?.cause);
  expect(new Set(causes)).toEqual(new Set(['won', 'dark']));
});
