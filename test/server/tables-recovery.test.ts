import { appendFileSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { descent } from '../../source/games/descent/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { RecordedMatch } from '../../source/lobby/recorded-match.ts';
import { matchOf } from '../../source/server/tables/visit.ts';
import { RecordingFile } from '../../source/storage/recording-file.ts';
import { elapse, elapseByMinutes, presences, startTables, turnsOf } from '../support/tables.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const filesIn = (home, folder) => readdirSync(join(home, folder)).map((name) => join(home, folder, name));
const namesOf = (visitor) => visitor.list().map(({ name }) => name);

describe('a held seat', () => {
  test('goes back to the same key, and to no other key or guest', () => {
    const { seat, standard, enter, registry } = startTables();
    const [, bo] = seat(standard(descent), ['ada', 'bo']);
    bo.leave();
    for (const key of ['another', undefined])
      expect(() => registry.enter({ name: 'bo', key }).join('den')).toThrow('full');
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
});

describe('a table that is left', () => {
  test('for a day is unloaded, and join brings it back, after a restart too', async () => {
    const before = startTables();
    const players = before.seat(before.standard(classic), ['ada', 'bo']);
    for (const player of players) player.session.send('wait');
    for (const player of players) player.leave();
    const watcher = before.enter('cy').watch('den');
    await elapseByMinutes(DAY - 1);
    expect(namesOf(before.enter('cy'))).toEqual(['den']);
    await elapseByMinutes(30 * DAY);
    expect(watcher.endedBecause).toMatch(/put away/);

    const resume = vi.spyOn(RecordedMatch, 'resume');
    onTestFinished(() => resume.mockRestore());
    const after = before.afterKill();
    expect(resume).not.toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
    for (const { enter, standard, home, registry, store } of [before, after]) {
      expect(filesIn(home, 'recordings')).toHaveLength(1);
      expect(registry.recordedTables()).toMatchObject([{ isOver: false }]);
      const cy = enter('cy');
      expect(namesOf(cy)).toEqual([]);
      expect(() => cy.join('den')).toThrow('until one of its players');
      expect(() => cy.open({ map: standard(classic), options: {}, name: 'den' })).toThrow('already');
      const seats = [{ isYours: false }, { isYours: true, presence: 'away' }];
      expect(enter('bo').list()).toMatchObject([{ name: 'den', turns: 1, seats }]);
      for (const name of ['ada', 'bo']) enter(name).join('den').session.send('wait');
      expect(store.recordings.list()).toMatchObject([{ turns: 2 }]);
    }
  });

  test('is read in the background, for its own players, and once if two come together', async () => {
    const { seat, enter, standard, store } = startTables();
    for (const visit of seat(standard(classic), ['guest-ada', 'guest-bo'])) visit.leave();
    await elapse(10 * MINUTE);
    const atOnce = vi.spyOn(store.recordings, 'open');
    expect(enter('cy').load({ name: 'den' })).toBeUndefined();
    const comeBack = async (name) => {
      const tables = enter(name);
      await tables.load({ name: 'DEN' });
      const visit = tables.join('den');
      visit.session.send('wait');
      return visit;
    };
    const visits = await Promise.all(['guest-ada', 'guest-bo'].map(comeBack));
    expect(visits.map((visit) => visit.snapshot().summary.turns)).toEqual([1, 1]);
    expect(atOnce).not.toHaveBeenCalled();
  });

  test('by guests is unloaded after ten minutes, and they too can come back', async () => {
    const { seat, enter, standard } = startTables();
    seat(standard(classic), ['guest-bo'])[0].leave();
    await elapse(10 * MINUTE);
    expect(namesOf(enter('guest-cy'))).toEqual([]);
    expect(enter('guest-bo').join('den').session.canAct).toBe(true);
  });

  test('counts towards no limit, and comes back on a full server', async () => {
    const { enter, standard } = startTables();
    const request = { map: standard(classic), options: {} };
    enter('p0')
      .open({ ...request, name: 'den' })
      .leave();
    await elapseByMinutes(DAY);
    for (const person of range(40).map((number) => enter(`p${number}`))) {
      for (const _ of range(10)) person.open(request);
    }
    expect(enter('p0').join('den').session.canAct).toBe(true);
    expect(enter('cy').list()).toHaveLength(400);
  });

  test('in a daily dungeon is carried on by daily', async () => {
    const before = startTables();
    const request = { game: descent, day: '2026-01-31', seed: 'hush' };
    const visit = before.enter('ada').openDaily(request);
    visit.session.send('wait');
    visit.leave();
    await elapseByMinutes(2 * DAY);
    for (const { enter } of [before.afterKill(), before])
      expect(turnsOf(enter('ada').openDaily(request))).toBe(1);
  });

  test('stays unloaded while its recording cannot be read', async () => {
    const { seat, enter, standard, home, logged } = startTables();
    seat(standard(classic), ['ada'])[0].leave();
    await elapseByMinutes(DAY);
    const [path] = filesIn(home, 'recordings');
    renameSync(path, `${path}.aside`);
    expect(() => enter('ada').join('den')).toThrow(/^the recording of den cannot be read[^/]*$/);
    expect(logged.splice(0)).toEqual([expect.stringContaining(path)]);
    renameSync(`${path}.aside`, path);
    expect(enter('ada').join('den').session.canAct).toBe(true);
  });
});

describe('the files of the last release', () => {
  const rewrite = (changes) => (home) => {
    for (const path of filesIn(home, 'tables')) {
      const record = JSON.parse(readFileSync(path, 'utf8'));
      writeFileSync(path, JSON.stringify({ ...record, takesVillains: undefined, ...changes }));
    }
  };

  test("have their abandoned tables back, each with a name of its own, but not a daily or a guest's", async () => {
    const before = startTables();
    for (const name of ['ada', 'ada', 'guest']) {
      before.enter(name).open({ map: before.standard(classic), options: {} });
      await elapse(1000);
    }
    before
      .enter('ada')
      .open({ map: before.standard(classic), options: {} })
      .giveUp();
    before.enter('ada').openDaily({ game: descent, day: '2026-01-31', seed: 'hush' });
    const after = before.afterKill(rewrite({ isOver: true, table: 'den' }));
    const names = namesOf(after.enter('ada'));
    expect(names).toEqual(['den', expect.stringMatching(/-/)]);
    expect(namesOf(after.afterKill().enter('ada'))).toEqual(names.toReversed());
    expect(after.enter('ada').join('den').session.canAct).toBe(true);
  });

  test('take villains only where there has been one', () => {
    const before = startTables();
    for (const name of ['den', 'pit'])
      before.enter('ada').open({ map: before.standard(classic), options: {}, name, takesVillains: true });
    before.enter('vi').join('den', 'villain');
    const { enter } = before.afterKill(rewrite({}));
    expect(enter('vi').join('den').role).toBe('villain');
    expect(() => enter('vi').join('pit', 'villain')).toThrow('takes no villains');
  });
});

describe('on a full disk', () => {
  /** No recording can be opened or made until the function that this returns is called. */
  function fillDisk() {
    const full = Object.assign(new Error('full'), { code: 'ENOSPC' });
    const spies = ['create', 'reopen'].map((method) =>
      vi.spyOn(RecordingFile, method).mockImplementation(() => {
        throw full;
      }),
    );
    const free = () => {
      for (const spy of spies) spy.mockRestore();
    };
    onTestFinished(free);
    return free;
  }

  test('a restart keeps the table', () => {
    const before = startTables();
    before.seat(before.standard(classic), ['ada'])[0].session.send('wait');
    const free = fillDisk();
    const during = before.afterKill();
    expect(turnsOf(during.enter('ada').join('den'))).toBe(1);
    during.registry.close();
    during.logged.length = 0;
    free();
    expect(turnsOf(during.afterKill().enter('ada').join('den'))).toBe(1);
  });

  test('a game that has no recording yet is not unloaded, and begins again after a restart', async () => {
    const before = startTables();
    const free = fillDisk();
    const [ada, bo] = before.seat(before.standard(classic), ['ada', 'bo']);
    ada.giveUp();
    bo.leave();
    await elapseByMinutes(3 * DAY);
    expect(namesOf(before.enter('cy'))).toEqual(['den']);
    before.logged.length = 0;
    free();
    const back = before.afterKill().enter('bo').join('den');
    expect(presences(back)).toEqual(['left', 'here']);
    expect(back.session.canAct).toBe(true);
  });

  test("a table's file is tried again until it is saved, with one line in the log", async () => {
    const { seat, standard, home, logged, afterKill } = startTables();
    writeFileSync(join(home, 'tables'), '');
    seat(standard(classic), ['ada', 'bo']);
    await elapse(20_000);
    expect(logged.splice(0)).toEqual([expect.stringContaining('will be tried again')]);
    rmSync(join(home, 'tables'));
    await elapse(5000);
    expect(presences(afterKill().enter('bo').join('den'))).toEqual(['away', 'here']);
  });

  test("a table's file follows its recording's id, and never forgets it", () => {
    const { seat, standard, home, registry } = startTables();
    const [ada] = seat(standard(classic), ['ada']);
    const id = vi.fn(() => 'later.dod');
    Object.defineProperty(ada.table.play.match, 'recordingId', { get: id });
    ada.session.send('wait');
    id.mockReturnValue(undefined);
    ada.giveUp();
    const saved = { recordingId: 'later.dod', isOver: true };
    expect(JSON.parse(readFileSync(filesIn(home, 'tables')[0], 'utf8'))).toMatchObject(saved);
    expect(registry.recordedTables()).toMatchObject([saved]);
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
    const { recordingId, state } = matchOf(visit);

    const { enter, store } = before.afterKill();
    const again = enter(name);
    const back = again.join('den');
    expect(matchOf(back)).toMatchObject({ recordingId, state });
    expect(back.session.seed).toBe('');
    back.giveUp();
    expect(store.recordings.list()).toMatchObject([{ id: recordingId, result: 'lost' }]);
  });

  test('villains, those who gave up, and finished tables are remembered', () => {
    const before = startTables();
    const [, bo] = before.seat(before.standard(classic), ['ada', 'bo'], { takesVillains: true });
    before.enter('vi').join('den', 'villain');
    bo.giveUp();
    before
      .enter('cy')
      .open({ map: before.standard(classic), options: {} })
      .giveUp();

    const { enter, registry } = before.afterKill();
    expect(registry.recordedTables()).toEqual(expect.arrayContaining([...before.registry.recordedTables()]));
    expect(namesOf(enter('cy'))).toEqual(['den']);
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
    const { header } = store.recordings.open(matchOf(visit).recordingId).recording;
    expect(header.setup).toMatchObject({ peril: 2, names: ['ada', 'bo'] });
    await elapse(10 * MINUTE);
    expect(namesOf(bo)).toEqual(['den']);
  });

  test('a table that cannot be loaded at once is tried again by join', () => {
    const before = startTables();
    before.seat(before.standard(classic), ['ada']);
    const resume = vi.spyOn(RecordedMatch, 'resume').mockImplementation(() => {
      throw new Error('input/output error');
    });
    const { enter, logged } = before.afterKill();
    resume.mockRestore();
    expect(logged.splice(0)).toHaveLength(1);
    expect(enter('ada').join('den').session.canAct).toBe(true);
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
    expect(after.registry.recordedTables()).toHaveLength(1);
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

async function tellLobbies({ context, background }) {
  await elapse(context.times.lobbyMs);
  await background.wait();
}

test('a subscriber that throws troubles nobody else', async () => {
  const { seat, standard, enter, logged, registry } = startTables();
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
  await tellLobbies(registry);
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
  const { seat, standard, enter, registry } = startTables();
  const [ada] = seat(standard(classic), ['ada'], { bots: 0 });
  const lobby = enter('cy');
  await tellLobbies(registry);
  const [list, whoIsOn, listener] = [lobby.list(), lobby.whoIsOn(), vi.fn()];
  lobby.subscribe(listener);
  for (const _ of range(20)) ada.session.send('wait');
  expect(lobby.list()).toBe(list);
  expect(lobby.whoIsOn()).toBe(whoIsOn);
  await elapse(60_000);
  await tellLobbies(registry);
  expect(listener).toHaveBeenCalledOnce();
  expect(lobby.list()[0].turns).toBe(20);
});
