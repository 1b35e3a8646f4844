// The list of recordings says what opening each one would.

import { readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { RecordingFile } from '../source/storage/recording-file.ts';
import { LONG_MAP, SHORT_MAP, SHORT_WIN, sandbox } from './support/cli.ts';
import { recorded } from './support/recorded.ts';
import { runHere } from './support/run-here.ts';

describe('the list of recordings', () => {
  test('resume passes over a newer recording that is cut off in a long header', async () => {
    const box = await recorded(`${LONG_MAP}${`${'.'.repeat(300)}\n`.repeat(100)}`, ['MOVE E']);
    writeFileSync(box.path('recordings', 'b.dod'), readFileSync(box.file).subarray(0, 20_000));
    utimesSync(box.file, 1000, 1000);
    expect(box.store.list().map(({ result }) => result)).toEqual(['unreadable', 'unfinished']);
    expect(await runHere(box, 'resume', ['MOVE E'])).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('a.dod'),
    });
  });

  test.each([
    ['damaged in the middle', (text) => text.replace('"PICKUP"', '"PICKUQ"'), 'unfinished', 1],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), 'won', 4],
    ['after blank lines', (text) => `\ufeff\n\n${text}`, 'won', 4],
    ['with CR line ends', (text) => text.replaceAll('\n', '\r'), 'won', 4],
  ])('agrees with the reader on a file %s', async (_, change, result, turns) => {
    const box = await recorded(SHORT_MAP, SHORT_WIN);
    writeFileSync(box.file, change(readFileSync(box.file, 'utf8')));
    expect(box.store.list()).toMatchObject([{ result, turns }]);
    expect(box.store.open('a.dod').recording.totalTurns).toBe(turns);
  });

  test('gives the local time, the players and the seed', async () => {
    const box = await recorded(LONG_MAP, ['MOVE E'], '--names Ada,Bo');
    utimesSync(box.file, 0, 0);
    expect(box.run('replay', [], { TZ: 'Asia/Tokyo' }).stdout).toMatch(
      /^1970-01-01 09:00 {2}classic {2}Long .* Ada, Bo {2}seed abc {2}\S+a\.dod\n$/,
    );
  });

  test('counts the players that a map brings', async () => {
    const { store } = await recorded('name Two\nwin 0\nP.P.E\n', ['MOVE E']);
    expect(store.list()[0].party).toEqual(['Player 1', 'Player 2']);
  });
});

test('reopening drops a half-written line, and adds after what is left', () => {
  const box = sandbox({ 'a.dod': 'whole\nhal' });
  const file = RecordingFile.reopen(box.path('a.dod'), 9, 6);
  file.append('next\n');
  file.close();
  expect(readFileSync(box.path('a.dod'), 'utf8')).toBe('whole\nnext\n');
});
