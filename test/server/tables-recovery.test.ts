import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { describe, expect, test, vi } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { descent } from '../../source/games/descent/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { elapse, presences, startTables, turnsOf } from '../support/tables.ts';

const MINUTE = 60_000;
const filesIn = (home, folder) => readdirSync(join(home, folder)).map((name) => join(home, folder, name));
const namesOf = (visitor) => visitor.list().map(({ name }) => name);

describe('a held seat', () => {
  test('goes back to the same key, and to no other key or guest', () => {
    const { seat, standard, enter, registry } = startTables();
    const [, bo] = seat(standard(descent), ['ada', 'bo']);
    bo.leave();
    for (const key of ['another', undefined])
      expect(() => registry.enter({ name: 'bo', key }).tables.join('den')).toThrow('full');
    expect(presences(enter('bo').join('den'))).toEqual(['here', 'here']);
  });

  test("of a guest's goes back to a guest of that name", () => {
    const { seat, standard, enter } = startTables();
    const [, guest] = seat(standard(descent), ['ada', 'guest-bo']);
    guest.leave();
    expect(() => enter('guest-cy').join('den')).toThrow('full');
    expect(enter('guest-bo').join('den').session.canAct).toBe(true);
  });

  test('is taken over from a second terminal, and the first can do no more', () => {
    const { seat, standard, enter } = startTables();
    const [first] = seat(standard(classic), ['ada']);
    const told = vi.fn(() => first.leave());
    first.subscribe(told);
    const second = enter('ada').join('den');
    expect(told).toHaveBeenCalled();
    expect(first.endedBecause).toMatch(/another terminal/);
    first.session.send('wait');
    first.giveUp();
    expect(second.snapshot().summary).toMatchObject({ status: 'playing', turns: 0 });
    expect(presences(second)[0]).toBe('here');
  });

  test("is let go after a day, or a guest's after ten minutes, and the recording stays", async () => {
    const { enter, standard, store, registry, afterKill } = startTables();
    for (const name of ['ada', 'guest'])
      enter(name)
        .open({ map: standard(classic), options: {}, name })
        .leave();
    const cy = enter('cy');
    await elapse(10 * MINUTE);
    expect(namesOf(cy)).toEqual(['ada']);
    await elapse(24 * 60 * MINUTE);
    expect(namesOf(cy)).toEqual([]);
    expect(store.recordings.list()).toHaveLength(2);
    expect(registry.seatings().map(({ isOver }) => isOver)).toEqual([true, true]);
    expect(namesOf(afterKill().enter('cy'))).toEqual([]);
  });
});

describe('after the server is killed', () => {
  test.each(GAMES)('a game of $id goes on in the same recording', async (game) => {
    const before = startTables();
    const name = 'guest12-sixteen-letters.';
    const ada = before.enter(name);
    const visit = ada.open({ map: before.standard(game), options: {}, name: 'den' });
    visit.session.startAutopilot();
    await elapse(400);
    const recorded = ada.attendance.recordingOf(visit);

    const { enter, store } = before.afterKill();
    const again = enter(name);
    const back = again.join('den');
    expect(again.attendance.recordingOf(back)).toEqual(recorded);
    expect(back.session.seed).toBe('secret');
    back.giveUp();
    expect(store.recordings.list()).toMatchObject([{ id: recorded.id, result: 'lost' }]);
  });

  test('villains, those who gave up, and finished tables are remembered', () => {
    const before = startTables();
    const [, bo] = before.seat(before.standard(classic), ['ada', 'bo']);
    before.enter('vi').join('den', 'villain');
    bo.giveUp();
    before
      .enter('cy')
      .open({ map: before.standard(classic), options: {} })
      .giveUp();

    const { enter, registry } = before.afterKill();
    expect(registry.seatings()).toEqual(expect.arrayContaining([...before.registry.seatings()]));
    expect(namesOf(enter('cy'))).toEqual(['den']);
    expect(() => enter('vi').watch('den')).toThrow('villain');
    const villain = enter('vi').join('den');
    expect(villain.role).toBe('villain');
    expect(presences(villain)).toEqual(['away', 'left', 'here']);
  });

  test('a waiting table keeps its seats and its options, for ten minutes', async () => {
    const before = startTables();
    for (const name of ['den', 'pit'])
      before.enter('ada').open({ map: before.standard(descent), options: { players: 2, peril: 2 }, name });
    const { enter, store } = before.afterKill();
    const bo = enter('bo');
    const visit = bo.join('den');
    expect(presences(visit)).toEqual(['away', 'here']);
    const { header } = store.recordings.open(bo.attendance.recordingOf(visit).id).recording;
    expect(header.setup).toMatchObject({ peril: 2, names: ['ada', 'bo'] });
    await elapse(10 * MINUTE);
    expect(namesOf(bo)).toEqual(['den']);
  });

  test('a half-written turn is all that is lost', () => {
    const before = startTables();
    const [ada] = before.seat(before.standard(classic), ['ada']);
    for (const _ of range(3)) ada.session.send('wait');
    const { enter, logged } = before.afterKill((home) => {
      const [path] = filesIn(home, 'recordings');
      writeFileSync(path, readFileSync(path).subarray(0, -10));
    });
    logged.length = 0;
    expect(turnsOf(enter('ada').join('den'))).toBe(2);
  });

  test('a damaged recording is kept, and its game goes on in a copy', () => {
    const before = startTables();
    const [ada] = before.seat(before.standard(classic), ['ada']);
    ada.session.send('wait');
    const after = before.afterKill((home) => appendFileSync(filesIn(home, 'recordings')[0], 'junk\njunk\n'));
    expect(after.logged.splice(0)).toHaveLength(1);
    after.enter('ada').join('den').session.send('wait');
    expect(after.store.recordings.list()).toHaveLength(2);
    expect(after.registry.seatings()).toHaveLength(1);
    expect(turnsOf(after.afterKill().enter('ada').join('den'))).toBe(2);
  });

  test.each([
    ['is empty', () => ''],
    ['is cut short', (text) => text.slice(0, 30)],
    ['has a bad name', (text) => text.replace('"den"', '"\\u001b"')],
    ['names no game', (text) => text.replace('"descent"', '"chess"')],
    ['has a bad state', (text) => text.replace('"board"', '"plank"')],
    ['names a missing recording', (text) => text.replace('"isOver"', '"recordingId":"gone.dod","isOver"')],
  ])('a table whose file %s is logged and skipped', (_, spoil) => {
    const before = startTables();
    for (const name of ['den', 'pit'])
      before.enter('ada').open({ map: before.standard(descent), options: { players: 2 }, name });
    const { enter, logged } = before.afterKill((home) => {
      const path = filesIn(home, 'tables').find((each) => readFileSync(each, 'utf8').includes('"den"'));
      writeFileSync(path, spoil(readFileSync(path, 'utf8')));
    });
    expect(logged.splice(0)).toEqual([expect.stringContaining('this table is skipped')]);
    expect(namesOf(enter('bo'))).toEqual(['pit']);
  });
});

test('a server that stops keeps its tables, and leaves no timer or lock', () => {
  const { seat, enter, standard, registry, home, afterKill } = startTables();
  const [ada, bo] = seat(standard(classic), ['ada', 'bo', 'cy']);
  enter('di').open({ map: standard(descent), options: { players: 2 }, name: 'pit' });
  ada.session.startAutopilot();
  ada.ping({ x: 1, y: 1 });
  bo.leave();
  registry.close();
  expect(ada.endedBecause).toMatch(/stopping/);
  expect(vi.getTimerCount()).toBe(0);
  expect(filesIn(home, 'recordings')).toHaveLength(1);
  expect(namesOf(afterKill().enter('ada')).sort()).toEqual(['den', 'pit']);
});

test('if the disk refuses, play goes on, and only the log names a path', () => {
  const { seat, standard, home, logged } = startTables();
  for (const folder of ['recordings', 'tables']) writeFileSync(join(home, folder), '');
  const [ada] = seat(standard(classic), ['ada']);
  ada.session.send('wait');
  expect(turnsOf(ada)).toBe(1);
  expect(ada.session.snapshot().notice).toMatch(/^The server cannot record[^/]*$/);
  expect(logged.splice(0)).toEqual(range(2).map(() => expect.stringContaining(home)));
});

test('a subscriber that throws troubles nobody else', () => {
  const { seat, standard, enter, logged } = startTables();
  const [ada] = seat(standard(classic), ['ada']);
  const lobby = enter('cy');
  const { session, subscribe } = lobby.watch('den');
  const listeners = [session.subscribe, (each) => session.onEntry(each), subscribe, lobby.subscribe].map(
    (add) => {
      const listener = vi.fn();
      add(() => {
        throw new Error('broken screen');
      });
      add(listener);
      return listener;
    },
  );
  ada.session.send('wait');
  enter('di');
  for (const listener of listeners) expect(listener).toHaveBeenCalled();
  lobby.drop();
  expect(new Set(logged.splice(0).map((line) => line.includes('broken screen')))).toEqual(new Set([true]));
});

test('reconnecting leaves no listener or timer behind', () => {
  const { seat, standard, enter } = startTables();
  const [ada, bo] = seat(standard(descent), ['ada', 'bo']);
  bo.leave();
  const { match } = ada.table.play;
  const counts = () => [match.listenerCount('entry'), match.listenerCount('change'), vi.getTimerCount()];
  const before = counts();
  const listener = vi.fn();
  for (const _ of range(200)) {
    const [player, spectator] = ['bo', 'cy'].map(enter);
    for (const each of [player.join('den'), spectator.watch('den')]) each.session.subscribe(listener);
    for (const each of [player, spectator]) {
      each.subscribe(listener);
      each.drop();
    }
  }
  expect(counts()).toEqual(before);
  listener.mockClear();
  ada.session.send('wait');
  enter('di');
  expect(listener).not.toHaveBeenCalled();
});

test('moves reach the lobby only every ten seconds', async () => {
  const { seat, standard, enter } = startTables();
  const [ada] = seat(standard(classic), ['ada'], { bots: 0 });
  const lobby = enter('cy');
  const [list, whoIsOn, listener] = [lobby.list(), lobby.whoIsOn(), vi.fn()];
  lobby.subscribe(listener);
  for (const _ of range(20)) ada.session.send('wait');
  expect(lobby.list()).toBe(list);
  expect(lobby.whoIsOn()).toBe(whoIsOn);
  await elapse(60_000);
  expect(listener).toHaveBeenCalledOnce();
  expect(lobby.list()[0].turns).toBe(20);
});
