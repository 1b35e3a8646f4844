import { range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { classic } from '../../source/games/classic/game.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { descent } from '../../source/games/descent/game.ts';
import { isHeldUp } from '../../source/lobby/tables.ts';
import { matchOf } from '../../source/server/tables/visit.ts';
import { classicMap, elapse, listenTo, presences, startTables, turnsOf } from '../support/tables.ts';

const HALL = classicMap(`
  ##############
  #P..........G#
  #P..........E#
  ##############`);

const commandsOf = ({ entries }, seat) =>
  entries.filter((entry) => entry.seat === seat && entry.command).map(({ command }) => command);

describe('a command out of turn', () => {
  test('is played when the turn comes, and a later one replaces it', async () => {
    const [ada, bo] = startTables().seat(HALL, ['ada', 'bo'], { bots: 0 });
    const heard = listenTo(ada);
    bo.session.send('w');
    bo.session.send('e');
    expect([bo.snapshot().queued, ada.snapshot().queued]).toEqual([['e'], []]);
    ada.session.send('wait');
    await elapse(0);
    expect(commandsOf(heard, 1)).toEqual(['e']);
    expect(bo.snapshot().queued).toEqual([]);

    bo.session.send('e');
    bo.clearQueue();
    ada.session.send('wait');
    await elapse(0);
    expect(bo.session.canAct).toBe(true);
  });

  test('may be two moves where a turn is, and what the turn has no room for is dropped', async () => {
    const { seat, standard } = startTables();
    const [ada, bo] = seat(standard(crawler), ['ada', 'bo'], { bots: 0 });
    const heard = listenTo(ada);
    for (const lines of [
      ['look', 'wait'],
      ['wait', 'look'],
    ]) {
      for (const line of lines) bo.session.send(line);
      expect(bo.snapshot().queued).toEqual(lines);
      ada.session.send('wait');
      await elapse(0);
      expect(bo.snapshot().queued).toEqual([]);
    }
    expect(commandsOf(heard, 1)).toEqual(['look', 'wait', 'wait']);
  });

  test('is cancelled by a new threat, and only its player is told why', async () => {
    const { seat, enter } = startTables();
    const corridor = classicMap(`
      ##############
      #EP....B...G.#
      ##############`);
    const [ada] = seat(corridor, ['ada'], { takesVillains: true });
    const villain = enter('vi').join('den', 'villain');
    const [heard, overheard] = [ada, enter('cy').watch('den')].map(listenTo);
    ada.session.send('wait');
    for (let turn = 0; turn < 10 && !ada.session.canAct; turn++) {
      ada.session.send('hello');
      villain.session.send('w');
      await elapse(0);
    }
    expect(heard.replies().at(-1)).toMatch(/^Cancelled "hello": .*(can reach|beside) you\.$/);
    expect(ada.session.canAct).toBe(true);
    expect(ada.snapshot().queued).toEqual([]);
    expect(overheard.replies().join()).not.toContain('Cancelled');
  });

  test('is cancelled if it would be a blunder', async () => {
    const { seat, enter } = startTables();
    const [ada] = seat(classicMap('#######\n#EPBG.#\n#######'), ['ada'], { takesVillains: true });
    const villain = enter('vi').join('den', 'villain');
    const heard = listenTo(ada);
    ada.session.send('wait');
    ada.session.send('e');
    villain.session.send('wait');
    await elapse(0);
    expect(heard.replies().at(-1)).toBe(
      'Cancelled "e": There is a villain on that tile. Stepping on it loses.',
    );
  });

  test('may begin a walk, which goes on across rounds', async () => {
    const [ada, bo] = startTables().seat(HALL, ['ada', 'bo'], { bots: 0, sight: 'all' });
    const heard = listenTo(ada);
    bo.session.send('goto 9 2');
    for (const _ of range(4)) {
      ada.session.send('wait');
      await elapse(100);
    }
    expect(commandsOf(heard, 1)).toEqual(['goto 9 2', ...range(4).map(() => 'MOVE E')]);
  });
});

describe('the deadline', () => {
  test('ends a turn that has kept someone waiting for 30 s', async () => {
    const [ada, bo] = startTables().seat(HALL, ['ada', 'bo'], { bots: 0 });
    const heard = listenTo(ada);
    expect(bo.snapshot().deadline).toBe(Date.now() + 30_000);
    await elapse(29_999);
    ada.session.send('hint');
    expect(ada.session.canAct).toBe(true);
    await elapse(1);
    expect(heard.replies()).toContain('Time is up: your turn was ended.');
    expect(bo.session.canAct).toBe(true);
    expect(ada.snapshot().deadline).toBe(Date.now() + 30_000);
  });

  test('begins in the descent once someone has finished, and ends the turns of all the rest', async () => {
    const { seat, standard } = startTables();
    const [ada, bo] = seat(standard(descent), ['ada', 'bo', 'cy']);
    await elapse(60_000);
    expect(bo.snapshot().deadline).toBeUndefined();
    ada.session.send('wait');
    await elapse(30_000);
    expect(turnsOf(ada)).toBe(1);
    expect(ada.session.snapshot().seatsToAct).toEqual([0, 1, 2]);
    expect(bo.snapshot().deadline).toBeUndefined();
  });

  test('does not run for one who is alone, or only watched', async () => {
    const { seat, enter } = startTables();
    const [ada, bo] = seat(HALL, ['ada', 'bo'], { bots: 0 });
    enter('cy').watch('den');
    bo.leave();
    await elapse(600_000);
    expect(ada.snapshot().deadline).toBeUndefined();
    expect(ada.session.canAct).toBe(true);
    expect(turnsOf(ada)).toBe(0);
  });
});

test.each([classic, crawler, descent])('one who gives up $id leaves the rest playing', (game) => {
  const { enter, standard } = startTables();
  const ada = enter('ada').open({ map: standard(game), options: { players: 3 }, name: 'den', seed: '1' });
  const [bo, cy] = ['bo', 'cy'].map((name) => enter(name).join('den'));
  cy.session.send('quit');
  ada.giveUp();
  expect(presences(bo).slice(0, 3)).toEqual(['left', 'here', 'left']);
  expect([ada.endedBecause, cy.endedBecause]).toEqual(range(2).map(() => expect.stringContaining('gave up')));
  expect(() => enter('ada').join('den')).toThrow('you gave up your seat');
  expect(() => enter('di').join('den')).toThrow('full');
  expect(bo.session.canAct).toBe(true);
  bo.session.send('quit');
  expect(bo.session.snapshot().progress.outcome.won).toBe(false);
});

test('there is no undo, and help offers none', () => {
  const [ada] = startTables().seat(HALL, ['ada'], { bots: 0 });
  const heard = listenTo(ada);
  for (const line of ['e', 'help', 'hint', 'undo']) ada.session.send(line);
  expect(ada.session.canUndo).toBe(false);
  expect(turnsOf(ada)).toBe(1);
  expect(ada.session.snapshot().notice).toBe('There is no undo in a shared game.');
  expect(heard.replies().join()).not.toMatch(/undo/i);
  expect(heard.replies()).toContain('  say TEXT: talk to the table');
});

describe('the autopilot', () => {
  test.each([classic, descent])('and the timer leave an absent player of $id alone', async (game) => {
    const { seat, enter, standard, store } = startTables();
    for (const player of seat(standard(game), ['ada', 'bo'])) player.leave();
    await elapse(3_600_000);
    const ada = enter('ada').join('den');
    ada.session.send('wait');
    const heard = listenTo(ada);
    await elapse(600_000);
    expect(heard.entries).toEqual([]);
    expect(ada.snapshot().deadline).toBeUndefined();
    expect(isHeldUp(ada.snapshot().summary)).toBe(true);

    const bo = enter('bo').join('den');
    expect(bo.snapshot().deadline).toBe(Date.now() + 30_000);
    expect(store.recordings.list()).toMatchObject([{ assisted: false, turns: 0 }]);
  });

  test('plays a seat once it is called, until its player is back', async () => {
    const { seat, enter } = startTables();
    const [ada, bo] = seat(HALL, ['ada', 'bo'], { bots: 0 });
    const heard = listenTo(ada);
    ada.session.send('autopilot');
    expect(heard.replies()).toEqual(['There is no seat for the autopilot to take.']);
    bo.leave();
    ada.session.send('wait');
    ada.session.send(' Autopilot ');
    await elapse(200);
    expect(presences(ada)).toEqual(['here', 'autopilot']);
    expect(heard.entries.at(-1)).toMatchObject({ kind: 'auto', seat: 1 });

    const back = enter('bo').join('den');
    ada.session.send('wait');
    await elapse(5000);
    expect(back.session.canAct).toBe(true);
    back.leave();
    expect(presences(ada)).toEqual(['here', 'away']);
  });

  test('stops when its caller leaves, and no spectator can call it', async () => {
    const { seat, enter } = startTables();
    const [ada, bo] = seat(HALL, ['ada', 'bo'], { bots: 0 });
    const cy = enter('cy').watch('den');
    ada.leave();
    bo.callAutopilot();
    bo.leave();
    cy.callAutopilot();
    enter('bo').join('den');
    await elapse(3_600_000);
    expect(cy.session.snapshot().seatsToAct).toEqual([0]);
    expect(presences(cy)).toEqual(['away', 'here']);
  });

  test('waits where the ordinary one would give up', async () => {
    const advise = () => ({ command: 'QUIT', reason: 'all is lost' });
    const game = { ...classic, pilot: { ...classic.pilot, advise } };
    const [ada, bo] = startTables().seat({ ...HALL, game }, ['ada', 'bo'], { bots: 0 });
    const heard = listenTo(ada);
    bo.leave();
    ada.callAutopilot();
    ada.session.send('wait');
    await elapse(1000);
    expect(commandsOf(heard, 1)).toEqual(['WAIT']);
  });

  test('comes through a floor of the descent alive, and buys nothing at the shrine', async () => {
    const { enter, standard } = startTables();
    const host = enter('ada');
    const ada = host.open({ map: standard(descent), options: { players: 2 }, name: 'den', seed: '1' });
    enter('bo').join('den').leave();
    const heard = listenTo(ada);
    const state = () => matchOf(ada).state;
    ada.callAutopilot();
    ada.session.startAutopilot();
    const canBuy = ({ shrine, board }) => shrine?.offers[1].some(({ price }) => price <= board.gold);
    while (!canBuy(state()) && !state().ending) await elapse(10);
    ada.session.interrupt();
    const { gold } = state().board;
    await elapse(1000);
    expect(canBuy(state())).toBe(true);
    expect(state().board.gold).toBe(gold);
    expect(state().board.players[1].hearts).toBeGreaterThan(0);
    expect(ada.session.snapshot().seatsToAct).toEqual([0]);
    expect(commandsOf(heard, 1).join()).not.toContain('BUY');
  });
});
