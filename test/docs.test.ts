import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sandbox } from './support/cli.ts';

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
