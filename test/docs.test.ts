import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize, sep } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { playToEnd } from '../source/match/arena.ts';
import { sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';
import { embers } from './tutorial/game.ts';

const page = (name) => readFileSync(name, 'utf8');

const PACKAGE = JSON.parse(page('package.json'));
const isShipped = (path) => ['README.md', 'LICENSE', ...PACKAGE.files].includes(path.split(sep)[0]);

const anchorsIn = (path) =>
  [...page(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)])(
  'every link in %s leads somewhere, in the installed package too',
  (name) => {
    const links = [...page(name).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]+))?\)/g)];
    const dead = links.filter(([, target, anchor]) => {
      const path = target === '' ? name : join(dirname(name), target);
      return (
        !existsSync(path) || !isShipped(normalize(path)) || (anchor && !anchorsIn(path).includes(anchor))
      );
    });
    expect(dead.map(([link]) => link)).toEqual([]);
  },
);

test('the package installs nothing else, as all that it needs is bundled', () => {
  expect(PACKAGE.dependencies).toBeUndefined();
});

test('every locked tool runs on every Node that the package allows', () => {
  const { engines } = JSON.parse(readFileSync('package.json', 'utf8'));
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const tooNew = Object.keys(packages).filter(
    (name) => !subset(engines.node, packages[name].engines?.node ?? '*'),
  );
  expect(tooNew).toEqual([]);
});

test('the example files can be played', async () => {
  const files = {
    classic: /^( {4}name .*\n(?: {4}.*\n)+)/m.exec(page('docs/maps.md'))[1].replace(/^ {4}/gm, ''),
    crawler: /```\n([\s\S]*?)```/.exec(page('docs/maps.md'))[1],
    adventure: /```json\n([\s\S]*?)```/.exec(page('docs/worlds.md'))[1],
  };
  const { lines } = await runHere(sandbox(files), ['check', '--json', ...Object.keys(files)]);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    Object.keys(files).map((game) => ({ game, ok: true, problems: [] })),
  );
});

test('the game in extending.md passes the type check', () => {
  const tsc = spawnSync(
    process.execPath,
    ['node_modules/@typescript/native/bin/tsc', '--project', 'test/tutorial'],
    { encoding: 'utf8' },
  );
  expect(tsc).toMatchObject({ status: 0, stdout: '' });
});

test('the game in extending.md can be won, and lost', () => {
  const play = (seed) => playToEnd({ game: embers, seed }, embers.rules.start('The Cellar', { seed }));
  const causes = Array.from({ length: 30 }, (_, seed) => play(String(seed)).outcome?.cause);
  expect(new Set(causes)).toEqual(new Set(['won', 'dark']));
});
