import { range } from 'es-toolkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { adventure } from '../../source/games/adventure/game.ts';
import { classic } from '../../source/games/classic/game.ts';
import { descent } from '../../source/games/descent/game.ts';
import { GAMES } from '../../source/games/registry.ts';
import { matchOf } from '../../source/server/tables/visit.ts';
import { elapse, listenTo, presences, said, startTables, turnsOf } from '../support/tables.ts';

describe('opening and joining', () => {
  test.each(GAMES.map((game) => [game.id, game]))(
    'a table of %s is played to its end, and recorded',
    async (_, game) => {
      const { enter, standard, store, registry } = startTables();
      const ada = enter('ada');
      const visit = ada.open({ map: standard(game), options: {}, seed: '1' });
      const watcher = enter('cy').watch(visit.snapshot().summary.name);
      visit.session.startAutopilot();
      await elapse(1000);
      expect(turnsOf(watcher)).toBeGreaterThan(0);
      visit.giveUp();

      expect(watcher.snapshot().summary.status).toBe('over');
      expect(visit.endedBecause).toBeUndefined();
      expect(ada.list()).toEqual([]);
      const { recordingId: id, state } = matchOf(visit);
      const { recording } = store.recordings.open(id);
      expect(recording.stateAt(recording.length)).toEqual(state);
      expect(registry.recordedTables()).toMatchObject([
        { recordingId: id, isOver: true, players: [{ name: 'ada', key: 'key-ada' }] },
      ]);
    },
  );

  test('a table starts when its seats are full, and the seats bear their names', () => {
    const { enter, standard } = startTables();
    const ada = enter('ada');
    const visit = ada.open({ map: standard(descent), options: { players: 2, names: ['x'] }, name: 'Den' });
    const watcher = enter('cy').watch('den');
    expect([visit.session, watcher.session]).toEqual([undefined, undefined]);
    expect(presences(visit)).toEqual(['here', 'empty']);
    const started = vi.fn();
    visit.subscribe(started);

    enter('bo').join('DEN');
    expect(started).toHaveBeenCalled();
    expect(visit.session.canAct).toBe(true);
    expect(watcher.session).not.toHaveProperty('send');
    const { players } = matchOf(visit).state.board;
    expect(players.map(({ name }) => name)).toEqual(['ada', 'bo']);
    expect(ada.list()[0].seats.map(({ isYours }) => isYours)).toEqual([true, false]);
    expect(() => enter('di').join('den')).toThrow('den is full; you can watch it');
  });

  test('a waiting table frees the seat of one who leaves, and goes away with the last', () => {
    const { enter, standard, afterKill } = startTables();
    const first = enter('ada').open({ map: standard(descent), options: { players: 3 }, name: 'den' });
    const second = enter('bo').join('den');
    const watcher = enter('cy').watch('den');
    first.leave();
    expect(presences(second)).toEqual(['empty', 'here', 'empty']);
    second.leave();
    expect(watcher.endedBecause).toMatch(/closed/);
    expect(enter('di').list()).toEqual([]);
    expect(afterKill().enter('di').list()).toEqual([]);
  });

  test.each(['', '../up', '-x', 'two words', 'é', '\x1b[2J', 'x'.repeat(21)])(
    '%j is no name for a table',
    (name) => {
      const { enter, standard } = startTables();
      const open = () => enter('ada').open({ map: standard(classic), options: {}, name });
      expect(open).toThrow(/^a table cannot be called "[^\p{Cc}]*": use up to 20 letters/u);
    },
  );

  test('a refusal says why, and leaves the visitor where they were', () => {
    const { enter, standard } = startTables();
    const ada = enter('ada');
    const map = standard(adventure);
    ada.open({ map, options: {}, name: 'cellar' });
    expect(() => ada.open({ map, options: {}, name: 'Cellar' })).toThrow('already a table called cellar');
    expect(() => ada.open({ map, options: { players: 2 } })).toThrow('those options');
    expect(() => ada.open({ map, options: {}, side: 'villain' })).toThrow("no bot's seat");
    expect(() => ada.join('celar')).toThrow('no table called "celar"; did you mean "cellar"?');
    expect(ada.whoIsOn()).toEqual([{ name: 'ada', table: 'cellar' }]);
    expect(ada.list()).toHaveLength(1);
  });

  test('one person may have ten tables, and the server 400', () => {
    const { enter, standard } = startTables();
    const request = { map: standard(adventure), options: {} };
    const people = range(40).map((number) => enter(`p${number}`));
    for (const person of people) for (const _ of range(10)) person.open(request);
    const [first] = people;
    expect(new Set(first.list().map(({ name }) => name)).size).toBe(400);
    expect(() => first.open(request)).toThrow('10 unfinished tables');
    expect(() => enter('ada').open(request)).toThrow('limit of 400 tables');
    first.join(first.list()[0].name).giveUp();
    expect(first.open(request).session).toBeDefined();
  });
});

describe('chat and pings', () => {
  test('anyone may talk, on their turn or not, and what they say stays text', () => {
    const { seat, standard, enter } = startTables();
    const [ada, bo] = seat(standard(classic), ['ada', 'bo']);
    const cy = enter('cy').watch('den');
    ada.session.send('SAY Hello  there');
    bo.session.send('say \x1b[2J');
    cy.say('good luck');
    expect(said(ada)).toEqual(['ada: Hello  there', 'bo: ^[[2J', 'cy: good luck']);
    expect(said(cy)).toEqual(said(ada));
    expect(ada.session.canAct).toBe(true);
    expect(bo.snapshot().queued).toEqual([]);
  });

  test('chat has a length, a rate and a history of 100 lines', async () => {
    const { seat, standard } = startTables();
    const [ada] = seat(standard(classic), ['ada']);
    const heard = listenTo(ada);
    expect(() => ada.say('x'.repeat(201))).toThrow('up to 200 characters');
    expect(() => ada.say(' ')).toThrow('say what?');
    for (const number of range(6)) ada.session.send(`say ${number}`);
    expect(said(ada)).toHaveLength(5);
    expect(heard.replies()).toEqual(['You are talking too fast; wait a second.']);
    for (const _ of range(100)) {
      await elapse(1000);
      ada.say('x'.repeat(200));
    }
    expect(ada.snapshot().chat).toHaveLength(100);
  });

  test("a ping is seen by one's own side, and fades", async () => {
    const { seat, standard, enter } = startTables();
    const [ada, bo] = seat(standard(classic), ['ada', 'bo'], { takesVillains: true });
    const villain = enter('vi').join('den', 'villain');
    const cy = enter('cy').watch('den');
    ada.ping({ x: 1, y: 1 });
    await elapse(3000);
    ada.ping({ x: 2, y: 2 });
    villain.ping({ x: 3, y: 3 });
    cy.ping({ x: 4, y: 4 });
    await elapse(3000);
    expect(cy.snapshot().pings).toEqual([]);
    for (const visit of [ada, bo])
      expect(visit.snapshot().pings).toEqual([{ seat: 0, place: { x: 2, y: 2 } }]);
    expect(villain.snapshot().pings).toEqual([{ seat: 2, place: { x: 3, y: 3 } }]);
    await elapse(1000);
    expect(bo.snapshot().pings).toEqual([]);
  });
});

describe('villains and spectators', () => {
  test('a villain may sit down before the start, or after it', () => {
    const { enter, standard } = startTables();
    const vi = enter('vi');
    const early = vi.open({ map: standard(classic), options: { bots: 2 }, name: 'den', side: 'villain' });
    expect(presences(early)).toEqual(['empty', 'here', 'empty']);
    const ada = enter('ada').join('den');
    const late = enter('wu').join('den', 'villain');
    expect(() => enter('xi').join('den', 'villain')).toThrow("no bot's seat free");
    expect(classic.villains.taken(matchOf(early).state)).toEqual([1, 2]);
    for (const visit of [ada, early, late]) {
      expect(visit.session.canAct).toBe(true);
      visit.session.send('wait');
    }
    expect(turnsOf(ada)).toBe(1);
    expect(late.session.game.manual.tagline).toBe('Be the bot.');
  });

  test('a table takes no villain unless it was opened for them, and its spectators are with the explorers', () => {
    const { seat, enter, standard, afterKill } = startTables();
    const [ada] = seat(standard(classic), ['ada']);
    const cy = enter('cy').watch('den');
    for (const vi of [enter('vi'), afterKill().enter('vi')])
      expect(() => vi.join('den', 'villain')).toThrow('opened without --villains');
    expect(presences(ada)).toEqual(['here']);
    ada.ping({ x: 1, y: 1 });
    expect(cy.snapshot().pings).toHaveLength(1);
    expect(() => enter('bo').open({ map: standard(descent), options: {}, takesVillains: true })).toThrow(
      "no bot's seat",
    );
  });

  test('each side has its own chat from the waiting room to the end, and so do the spectators', () => {
    const { enter, standard } = startTables();
    const ada = enter('ada').open({
      map: standard(classic),
      options: { players: 2 },
      name: 'den',
      takesVillains: true,
    });
    ada.say('keep left');
    const cy = enter('cy').watch('den');
    const bo = enter('bo').join('den');
    bo.say('by the exit');
    const villain = enter('vi').join('den', 'villain');
    villain.say('coming');
    cy.say('who wins?');
    for (const visit of [ada, bo]) visit.giveUp();
    villain.say('well played');
    expect(said(bo)).toEqual(['ada: keep left', 'bo: by the exit', 'vi: well played']);
    expect(said(villain)).toEqual(['vi: coming', 'vi: well played']);
    expect(said(cy)).toEqual(['cy: who wins?', 'vi: well played']);
  });

  test('spectators are neutral before any villain has come, and are not told a chosen seed', () => {
    const { seat, enter, standard } = startTables();
    const [ada] = seat(standard(classic), ['ada'], { takesVillains: true });
    const join = vi.spyOn(ada.table.play.match, 'join');
    const guest = enter('guest').watch('den');
    expect(join.mock.calls).toEqual([[{ kind: 'neutral' }]]);
    expect(guest.session.seed).toBe('');
    ada.giveUp();
    expect(guest.session.seed).toBe('1');
  });

  test("a villain who gives up cannot play the next villain's turns", () => {
    const { seat, enter, standard } = startTables();
    const [ada] = seat(standard(classic), ['ada'], { takesVillains: true });
    const first = enter('vi').join('den', 'villain');
    first.session.send('quit');
    expect(first.endedBecause).toMatch(/gave up/);
    expect(presences(ada)).toEqual(['here', 'empty']);
    const second = enter('wu').join('den', 'villain');
    ada.session.send('wait');
    first.session.send('wait');
    first.giveUp();
    expect(second.session.canAct).toBe(true);
  });

  test('a villain cannot give up, watch the explorers, and hunt again', () => {
    const { seat, enter, standard } = startTables();
    seat(standard(classic), ['ada'], { takesVillains: true });
    const vi = enter('vi');
    vi.join('den', 'villain').giveUp();
    vi.watch('den');
    expect(() => vi.join('den', 'villain')).toThrow('you gave up your seat at den');
  });

  test('spectators share one session, which outlasts any one of them', () => {
    const { seat, enter, standard } = startTables();
    const [ada] = seat(standard(classic), ['ada']);
    const [cy, di] = ['cy', 'di'].map((name) => enter(name).watch('den'));
    expect(cy.session).toBe(di.session);
    expect(ada.snapshot().summary.spectators).toEqual(['cy', 'di']);
    cy.session.leave();
    cy.leave();
    ada.session.send('wait');
    expect(di.session.snapshot().progress.turns).toBe(1);
  });
});

describe('seeds', () => {
  test('one that the server made is told only once the game is over', () => {
    const { enter, standard } = startTables();
    const visit = enter('ada').open({ map: standard(classic), options: {} });
    expect(visit.session.seed).toBe('');
    visit.giveUp();
    expect(visit.session.seed).not.toBe('');
    expect(enter('bo').open({ map: standard(classic), options: {}, seed: 'mine' }).session.seed).toBe('mine');
  });

  test('one that the server made does not come from Math.random, which earlier seeds would give away', () => {
    const { enter, standard } = startTables();
    const random = vi.spyOn(Math, 'random').mockReturnValue(0);
    onTestFinished(() => random.mockRestore());
    const [first, second] = ['ada', 'bo'].map((name) => {
      const visit = enter(name).open({ map: standard(classic), options: {}, name: `${name}s` });
      visit.giveUp();
      return visit.session.seed;
    });
    expect(first).not.toBe(second);
  });

  test("the daily's is never told, and its table opens only to those who have played", () => {
    const { enter, store, registry } = startTables({ mayWatchDaily: ({ name }) => name === 'cy' });
    const request = { game: descent, day: '2026-01-31', seed: 'hush' };
    enter('ada').openDaily(request).session.send('wait');
    const visit = enter('ada').openDaily(request);
    expect(turnsOf(visit)).toBe(1);
    const { name } = visit.snapshot().summary;
    expect(() => enter('bo').watch(name)).toThrow('finish your own try');
    expect(() => enter('bo').join(name)).toThrow('full');
    enter('cy').watch(name).say('go left');
    expect(said(visit)).toEqual([]);
    visit.giveUp();
    expect(visit.session.seed).toBe('');
    expect(JSON.stringify(store.recordings.list())).not.toContain('hush');
    expect(store.recordings.runs('descent')).toMatchObject([{ origin: 'daily', seed: '2026-01-31' }]);
    expect(registry.recordedTables()).toMatchObject([{ daily: '2026-01-31', isOver: true }]);
  });
});
