// One controller with several sessions, and no screens.

import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { atSeat, HOT_SEAT, OMNISCIENT } from '../source/engine/viewer.ts';
import { classic } from '../source/games/classic/game.ts';
import { Controller, startClock } from '../source/match/controller.ts';
import { bundled } from './support/games.ts';
import { embers } from './tutorial/game.ts';

const SPECTATOR = { kind: 'spectator' };
const HALL = bundled(classic, 'pillared_hall.txt');

function matchOf(game, world, options) {
  const state = game.rules.start(world, { ...options, seed: '1' });
  const controller = new Controller({ game, seed: '1' }, { state });
  const entries = [];
  controller.on('entry', (entry) => entries.push(entry));
  return { controller, entries };
}

function withParty(game, world, options) {
  const { controller, entries } = matchOf(game, world, { ...options, names: ['Ada', 'Bo'] });
  const [ada, bo, spectator] = [atSeat(0), atSeat(1), SPECTATOR].map((viewer) => controller.join(viewer));
  return { controller, entries, ada, bo, spectator };
}

/** In classic Ada moves, then Bo. In the tutorial's game each moves once a turn, in any order. */
const inTurn = () => withParty(classic, HALL, { bots: 0 });
const inAnyOrder = () => withParty(embers, embers.maps.standard.world, {});

function listenTo(session) {
  const listener = vi.fn();
  session.subscribe(listener);
  return listener;
}

describe('seats that act in turn', () => {
  test('a question is answered out of turn, and only in the log of whoever asked', () => {
    const { entries, ada, bo } = inTurn();
    const commandsOf = (session) =>
      [...session.snapshot().log.passages('all')].flatMap(({ command }) => command ?? []).reverse();
    bo.send('where');
    expect([...bo.snapshot().log.passages('all')][0].lines.map(({ text }) => text)).toContainEqual(
      expect.stringMatching(/^Ways: /),
    );
    expect(entries).toEqual([]);
    ada.send('HELLO');
    expect(commandsOf(ada)).toEqual(['HELLO']);
    expect(commandsOf(bo)).toEqual(['where', 'HELLO']);
  });

  test.each(['LOOK', 'explore', 'hint'])(
    '%j out of turn plays for nobody, and only its sender is told',
    (line) => {
      const { controller, entries, ada, bo, spectator } = inTurn();
      const { state } = controller;
      const [toAda, toBo, toSpectator] = [ada, bo, spectator].map(listenTo);
      bo.send(line);
      controller.advance();
      expect(controller.state).toBe(state);
      expect(entries).toEqual([]);
      expect([ada, bo, spectator].map((session) => session.snapshot().notice)).toEqual([
        undefined,
        'It is not your turn.',
        undefined,
      ]);
      expect([toAda, toBo, toSpectator].map(({ mock }) => mock.calls.length)).toEqual([0, 1, 0]);
    },
  );

  test('a second command does not play for the next seat, and the refusal ends when the game moves on', () => {
    const { entries, ada, bo } = inTurn();
    ada.send('LOOK');
    ada.send('LOOK');
    expect(ada.snapshot().notice).toBe('It is not your turn.');
    bo.send('LOOK');
    expect(entries.map(({ seat }) => seat)).toEqual([0, 1]);
    expect(ada.snapshot().notice).toBeUndefined();
  });

  test('the controller itself refuses a seat that may not act', () => {
    const { controller } = inTurn();
    expect(() => controller.play({ kind: 'typed', seat: 1, command: 'LOOK' })).toThrow('seat 1 may not act');
  });

  test('no seat can undo, whoever moved last', () => {
    const { controller, ada, bo } = inTurn();
    ada.send('LOOK');
    const { state } = controller;
    for (const session of [ada, bo]) {
      session.send('undo');
      expect(session.canUndo).toBe(false);
      expect(session.snapshot().notice).toBe('There is no undo in a shared game.');
    }
    expect(controller.state).toBe(state);
  });

  test("an autopilot plays its own seat, and waits for the other's move", () => {
    const { controller, entries, ada, bo } = inTurn();
    ada.startAutopilot();
    controller.advance();
    controller.advance();
    bo.send('LOOK');
    controller.advance();
    expect(entries.map(({ kind, seat }) => `${kind} ${seat}`)).toEqual(['auto 0', 'typed 1', 'auto 0']);
  });
});

describe('seats that act in any order', () => {
  test('reach the same state whoever goes first', () => {
    const [one, other] = [inAnyOrder(), inAnyOrder()];
    one.ada.send('n');
    one.bo.send('s');
    other.bo.send('s');
    other.ada.send('n');
    expect(one.controller.progress.turns).toBe(1);
    expect(other.controller.state).toEqual(one.controller.state);
  });

  test('wait for the rest once they have acted', () => {
    const { entries, ada, bo, spectator } = inAnyOrder();
    expect(spectator.snapshot().seatsToAct).toEqual([0, 1]);
    bo.send('s');
    bo.send('s');
    expect([ada.canAct, bo.canAct]).toEqual([true, false]);
    expect(entries).toHaveLength(1);
  });

  test("share the clock, so that one's autopilot does not hold up another's", () => {
    const neverWaits = { ...embers, rules: { ...embers.rules, seatsToAct: () => [0, 1] } };
    const { controller, entries, ada, bo } = withParty(neverWaits, embers.maps.standard.world, {});
    ada.startAutopilot();
    bo.startAutopilot();
    for (let tick = 0; tick < 4; tick++) controller.advance();
    expect(entries.map(({ seat }) => seat)).toEqual([0, 1, 0, 1]);
  });
});

describe('watching and leaving', () => {
  test.each([SPECTATOR, OMNISCIENT])('a $kind follows the game, and has no way to send', (viewer) => {
    const { controller, ada } = inTurn();
    const watcher = controller.join(viewer);
    ada.send('LOOK');
    expect([...watcher.snapshot().log.passages('all')]).toMatchObject([{ seat: 0, command: 'LOOK' }]);
    expect(watcher).not.toHaveProperty('send');
    expect(watcher).not.toHaveProperty('startAutopilot');
  });

  test('a session that leaves hears no more, and the others play on', () => {
    const { entries, ada, bo, spectator } = inTurn();
    const [toBo, toSpectator] = [bo, spectator].map(listenTo);
    spectator.leave();
    ada.send('LOOK');
    bo.send('LOOK');
    expect(entries).toHaveLength(2);
    expect(toBo).toHaveBeenCalledTimes(2);
    expect(toSpectator).not.toHaveBeenCalled();
  });

  test('a player who leaves plays no more, and the seat can be taken again', () => {
    const { controller, entries, ada } = inTurn();
    ada.startAutopilot();
    ada.leave();
    controller.advance();
    ada.send('LOOK');
    expect(entries).toEqual([]);
    controller.join(atSeat(0)).send('LOOK');
    expect(entries).toMatchObject([{ seat: 0 }]);
  });
});

describe('the clock', () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.useRealTimers());

  function clocked() {
    const { controller, entries } = matchOf(classic, HALL, { bots: 0 });
    return { controller, entries, player: controller.join(HOT_SEAT), stop: startClock(controller) };
  }

  test.each([0, 2])('plays the autopilot at one pace with %i spectators', (spectators) => {
    const { controller, entries, player } = clocked();
    for (let count = 0; count < spectators; count++) listenTo(controller.join(SPECTATOR));
    player.startAutopilot();
    vi.advanceTimersByTime(1000);
    expect(entries).toHaveLength(7);
  });

  test("holds a paused session's walk until it is unpaused", () => {
    const { controller, player } = clocked();
    player.send('explore');
    player.setPaused(true);
    vi.advanceTimersByTime(1000);
    expect(controller.progress.turns).toBe(0);
    expect(player.automation).toBe('walk');
    player.setPaused(false);
    vi.advanceTimersToNextTimer();
    expect(controller.progress.turns).toBe(1);
  });

  test('leaves no timer once the game is over, or once it is stopped', () => {
    const finished = clocked();
    finished.player.startAutopilot();
    vi.runAllTimers();
    expect(finished.controller.progress.outcome).toBeDefined();

    const stopped = clocked();
    stopped.player.startAutopilot();
    stopped.stop();
    expect(vi.getTimerCount()).toBe(0);
  });
});
