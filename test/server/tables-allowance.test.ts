// How much recording one person can make a server write.
import { statSync } from 'node:fs';
import { range, sumBy } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { classicMap, elapse, listenTo, presences, startTables, turnsOf } from '../support/tables.ts';

const LIMIT = 20_000;
/** A line that is no command would not be recorded. */
const JUNK = `travel ${'x'.repeat(200)}`;
const HALL = classicMap(`PP${'.'.repeat(200)}GE`);
const REQUEST = { map: HALL, options: { bots: 0 } };

function start() {
  const server = startTables({ recordingLimits: { eachPerson: LIMIT, allGuests: 2 * LIMIT } });
  const { recordings } = server.store;
  const written = () => sumBy(recordings.list(), ({ id }) => statSync(recordings.pathOf(id)).size);
  return { ...server, written };
}

test('past the limit, lines are refused until the next day, but chat and giving up are not', () => {
  const { seat, enter, written } = start();
  const [ada] = seat(HALL, ['ada'], { bots: 0 });
  const heard = listenTo(ada);
  for (const _ of range(200)) ada.session.send(JUNK);
  const turns = turnsOf(ada);
  ada.session.send('e');
  expect(written()).toBeLessThan(LIMIT + 2000);
  expect(turnsOf(ada)).toBe(turns);
  expect(heard.replies().at(-1)).toMatch(/limit of .* MB of recording a day; play on after midnight UTC/);
  ada.session.send('say help');
  expect(ada.snapshot().chat.at(-1).text).toBe('help');
  expect(() => enter('ada').open(REQUEST)).toThrow('recording a day');
  expect(enter('bo').open(REQUEST).session.canAct).toBe(true);

  vi.setSystemTime(Date.now() + 24 * 3_600_000);
  ada.session.send('e');
  expect(turnsOf(ada)).toBe(turns + 1);
  for (const _ of range(200)) ada.session.send(JUNK);
  ada.session.send('quit');
  expect(ada.snapshot().summary.status).toBe('over');
});

test('new tables count, and guests share a limit whatever their names', () => {
  const { enter, written } = start();
  expect(() => {
    for (const number of range(200)) enter(`guest-${number}`).open(REQUEST).giveUp();
  }).toThrow('guests have reached their limit');
  expect(written()).toBeLessThan(3 * LIMIT);
  expect(enter('ada').open(REQUEST).session.canAct).toBe(true);
});

test('the autopilot stops at the limit of whoever called it, and costs the absent player nothing', async () => {
  const { seat, enter, written } = start();
  const [ada, bo] = seat(HALL, ['ada', 'bo'], { bots: 0 });
  bo.leave();
  ada.callAutopilot();
  ada.session.startAutopilot();
  await elapse(120_000);
  expect(written()).toBeLessThan(LIMIT + 2000);
  expect(ada.session.automation).toBeUndefined();
  expect(presences(ada)).toEqual(['here', 'away']);
  expect(() => ada.callAutopilot()).toThrow('recording a day');
  expect(enter('bo').open(REQUEST).session.canAct).toBe(true);
});
