import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Transcript } from '../source/games/adventure/screen/transcript.ts';
import { Log, linesOf } from '../source/match/story/log.ts';
import { Playback } from '../source/recording/playback.ts';
import { paletteFor } from '../source/ui/palettes.ts';
import { sandbox } from './support/cli.ts';
import { open } from './support/games.ts';
import { runHere } from './support/run-here.ts';

const PAGE = { width: 30, height: 5, palette: paletteFor('dark', 'true'), pauses: true, moreKey: 'enter' };
const HALL = { items: [], scenery: [], exits: [{ way: 'north' }] };
const VIEW = { knowledge: { here: HALL }, caption: ['A hall.'], party: [], scene: {}, threats: 0 };

const snapshotOf = (...passages) => ({
  view: VIEW,
  progress: { turns: 1 },
  log: passages.reduce((log, passage) => log.append({ repeats: 1, ...passage }), new Log()),
});

const read = (transcript, snapshot, page = PAGE) =>
  transcript.rowsFor(snapshot, page).map((row) =>
    row
      .map(([text]) => text)
      .join('')
      .replace(/[ ─]+$/, ''),
  );

const LETTER = { command: 'read', lines: linesOf(['1', '2', '3', '4', '5', '6', '7']) };
const MORE = ' ▼ More: enter';

test('a long reply is read from its start, a page at a time, with no row left out', () => {
  const [transcript, snapshot] = [new Transcript(), snapshotOf({ lines: linesOf(['Welcome']) }, LETTER)];
  expect(read(transcript, snapshot)).toEqual(['› read', '1', '2', '3', MORE]);
  transcript.scrollBy(3);
  expect(read(transcript, snapshot)).toEqual(['3', '4', '5', '6', MORE]);
  transcript.scrollBy(3);
  expect(read(transcript, snapshot)).toEqual(['5', '6', '7', '', 'Exits: North.']);
  transcript.scrollBy(-100);
  expect(read(transcript, snapshot)).toEqual(['Welcome', '', '› read', '1', MORE]);
});

test('with nobody to turn the page, there is no pause', () => {
  expect(read(new Transcript(), snapshotOf(LETTER), { ...PAGE, pauses: false }).at(-1)).toBe('Exits: North.');
});

test("a room's description stays where it was entered, and is not said twice", () => {
  const entering = { lines: linesOf(['You go in.']), place: { name: 'Hall', prose: 'A hall.' } };
  const snapshot = snapshotOf(entering, { command: 'x rug', lines: linesOf(['Dust.']) });
  expect(read(new Transcript(), snapshot, { ...PAGE, height: 20 }).join('|')).toBe(
    'You go in.||Hall|A hall.||› x rug|Dust.||Exits: North.',
  );
});

test('a replay waits for as long as each turn takes to read', async () => {
  const box = sandbox();
  await runHere(box, 'play --map telling_the_bees --record a.dod', ['w', 'x piano', 'take all', 'e']);
  const replay = new Playback(open(readFileSync(box.path('a.dod'), 'utf8')).recording);
  const [room, reply, shortReply] = [1, 2, 3].map((position) => {
    replay.seek(position);
    return replay.frameDurationMs();
  });
  expect(room).toBeGreaterThan(reply);
  expect(reply).toBeGreaterThan(3 * shortReply);
  expect(shortReply).toBeGreaterThan(1000);
});
