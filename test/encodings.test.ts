import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LONG_MAP, sandbox } from './support/cli.ts';
import { runHere } from './support/run-here.ts';

const utf16le = (text) => Buffer.from(text, 'utf16le');
const utf16be = (text) => utf16le(text).swap16();
const WINDOWS_BYTES = { '€': '\x80', '’': '\x92', '“': '\x93', '”': '\x94' };

const UNICODE = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16 LE with a mark': (text) => utf16le(`\ufeff${text}`),
  'UTF-16 BE with a mark': (text) => utf16be(`\ufeff${text}`),
};
const ENCODINGS = {
  ...UNICODE,
  'Windows-1252': (text) =>
    Buffer.from(
      text.replace(/[€’“”]/g, (character) => WINDOWS_BYTES[character]),
      'latin1',
    ),
};

const WESTERN_NAMES = ['Plain', 'Café', 'é', 'Bob’s “Den”', '5 €', 'Größe Ñandú', 'Bell\x07\x07'];
const OTHER_NAMES = ['宝の山', 'Подземелье', '🐉', 'Écran \x1b[31m'];

test.each(Object.keys(ENCODINGS))('a map saved as %s keeps its text', async (encoding) => {
  const names = encoding in UNICODE ? [...WESTERN_NAMES, ...OTHER_NAMES] : WESTERN_NAMES;
  const texts = names.map((name) => `name ${name}\nwin 1\n#PGE.#\n`);
  const withLateAccent = `${' \n'.repeat(200_000)}name Late é\nwin 1\n#PGE.#\n`;
  const mostlyWalls = readFileSync('maps/undercity.txt', 'utf8').replace(/^name .*/m, 'name Walls');
  const files = Object.fromEntries(
    [...texts, withLateAccent, mostlyWalls].map((text, index) => [`${index}.txt`, ENCODINGS[encoding](text)]),
  );
  const { lines, stderr } = await runHere(sandbox(files), ['check', '--json', ...Object.keys(files)]);
  expect(stderr).toBe('');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject(
    [...names, 'Late é', 'Walls'].map((name) => ({ ok: true, name })),
  );
});

test.each(Object.keys(ENCODINGS))(
  'a recording saved again as %s opens whole, and plays on',
  async (encoding) => {
    const box = sandbox({ 'm.txt': LONG_MAP });
    const { lines } = await runHere(box, 'play --map m.txt --bots 0 --seed 1 --record a.dod', ['e', 'é']);
    writeFileSync(box.path('a.dod'), ENCODINGS[encoding](readFileSync(box.path('a.dod'), 'utf8')));
    expect(await runHere(box, 'resume a.dod', ['w'])).toMatchObject({ status: 0, lines: ['Success'] });

    // ASCII lines cannot be added to a UTF-16 file, so that game goes on in a copy.
    const resumed = encoding.startsWith('UTF-16') ? readdirSync(box.path('recordings'))[0] : 'a.dod';
    expect(await runHere(box, ['replay', resumed])).toMatchObject({
      stderr: '',
      lines: ['> e', lines[0], '> é', lines[1], '> w', 'Success'],
    });
  },
);

test.each([utf16le, utf16be])('a map in UTF-16 with no mark is refused, with the remedy', async (encode) => {
  const { status, stdout, stderr } = await runHere(sandbox({ 'm.txt': encode(LONG_MAP) }), 'check m.txt');
  expect(status).toBe(1);
  expect(stdout + stderr).toContain('save it as plain text');
});

test('a JSON string with thousands of escapes is read whole', async () => {
  const title = `${'a"é\\'.repeat(5000)}end`;
  const rooms = { Hall: { north: 'Den', east: 'Lair' }, Den: { south: 'Hall', item: 'Cup' }, Lair: {} };
  const box = sandbox({ 'w.json': JSON.stringify({ title, rooms, villain: 'Lair' }) });
  expect(JSON.parse((await runHere(box, 'check --json w.json')).stdout).name).toBe(title);
});
