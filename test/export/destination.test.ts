import { lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needsPosix } from '../support/platform.ts';
import { exportedHere, exportHere, recorded } from './support.ts';

const RELEASED_CAST = readFileSync('test/fixtures/v1-export.cast', 'utf8');
const [RELEASED_HEADER] = RELEASED_CAST.split('\n');

test.each([
  ['own.cast', '{"version":2,"width":80,"height":24,"timestamp":1}\n[0.1,"o","$ "]\n'],
  ['titled.cast', `${RELEASED_HEADER}\n[0.1,"o","$ dod"]\n`],
  ['config.json', '{"version":2,"builds":[]}\n'],
  ['logo.svg', '<svg xmlns="http://www.w3.org/2000/svg"/>\n'],
  ['index.html', '<!doctype html>\n<title>Dungeon of Doom: my page</title>\n'],
])("%s is someone's own, and is kept", async (name, text) => {
  const box = recorded({ [name]: text });
  expect(await exportHere(box, ['a.dod', name])).toMatchObject({
    status: 1,
    stderr: `${name}: this file exists and is not an earlier export; choose another name\n`,
  });
  expect(readFileSync(box.path(name), 'utf8')).toBe(text);
});

test.each(['a.cast', 'a.svg', 'a.html'])('%s replaces an earlier export', async (name) => {
  const box = recorded();
  expect(await exportedHere(box, 'a.dod', name, '--to', '1')).not.toBe(
    await exportedHere(box, 'a.dod', name),
  );
});

test.each([
  ['an empty file', 'a.svg', ''],
  ["the first release's export", 'a.cast', RELEASED_CAST],
  ["the first release's export, under a picture's name", 'a.svg', RELEASED_CAST],
  ['an export with the longest title', 'a.cast', RELEASED_CAST.replace('Short', '\\u00e9'.repeat(1000))],
])('%s is replaced', async (_, name, text) => {
  const box = recorded({ [name]: text });
  expect(await exportedHere(box, 'a.dod', name)).toBe(await exportedHere(box, 'a.dod', `new-${name}`));
});

test('a link stays a link, and a pipe is written to', async () => {
  needsPosix('/dev/stdout');
  const box = recorded({ 'old.cast': RELEASED_CAST });
  symlinkSync('old.cast', box.path('link.cast'));
  const cast = await exportedHere(box, 'a.dod', 'link.cast');
  expect(lstatSync(box.path('link.cast')).isSymbolicLink()).toBe(true);
  expect(box.shell('dod export a.dod /dev/stdout | cat').stdout).toBe(cast);
});

test('on a full disk the earlier export stays, and nothing is left behind', () => {
  const box = recorded({ 'a.cast': RELEASED_CAST });
  const before = readdirSync(box.home);
  for (const name of ['a.cast', 'new.svg']) {
    expect(box.shell(`ulimit -f 1; dod export a.dod ${name}`)).toMatchObject({
      status: 1,
      stderr: `${name}: the file cannot grow\n`,
    });
  }
  expect(readFileSync(box.path('a.cast'), 'utf8')).toBe(RELEASED_CAST);
  expect(readdirSync(box.home)).toEqual(before);
});
