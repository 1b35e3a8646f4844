// The crawler's events, and what each kind of viewer is shown.
import { describe, expect, test } from 'vitest';
import { atSeat, OMNISCIENT } from '../../source/engine/viewer.ts';
import { hall, play, still } from './crawler-scenario.ts';

const SPECTATOR = { kind: 'spectator' };
const ADA = { seat: 0 };
const tile = (x) => ({ x, y: 1 });
const move = (actor, from, to) => ({ kind: 'move', actor, from: tile(from), place: tile(to) });
const goesWest = { strategy: () => ({ command: 'MOVE W' }) };

/** The events of the last of some commands. */
function eventsOf({ say, session }, ...lines) {
  say(...lines);
  return session.snapshot().events;
}

describe('events', () => {
  test('say who stepped where, and what they found there', () => {
    const game = play(hall('1$/KE'));
    expect(eventsOf(game, 'MOVE E E')).toEqual([
      move(ADA, 1, 2),
      { kind: 'gold', actor: ADA, place: tile(2) },
      move(ADA, 2, 3),
      { kind: 'item', actor: ADA, place: tile(3) },
    ]);
    expect(eventsOf(game, 'e')).toEqual([move(ADA, 3, 4), { kind: 'key', actor: ADA, place: tile(4) }]);
    expect(eventsOf(game, 'e')).toEqual([move(ADA, 4, 5), { kind: 'win', actor: ADA, place: tile(5) }]);
  });

  test('name the seat that took the exit, and the exit on the level left behind', () => {
    const game = play(hall('1.2KE'), { levels: 2 });
    expect(eventsOf(game, 'wait', 'MOVE E E').at(-1)).toEqual({
      kind: 'level',
      actor: { seat: 1 },
      place: tile(5),
    });
  });

  test('do not come of a blocked step or a LOOK', () => {
    const game = play(hall('1.KE'));
    expect(eventsOf(game, 'e', 'n')).toEqual([]);
    expect(eventsOf(game, 'look')).toEqual([]);
  });

  test("a slaying is the player's fight, on the monster's tile", () => {
    expect(eventsOf(play(hall('1/ZKE'), still), 'e', 'e')).toEqual([
      { kind: 'fight', actor: ADA, target: { foe: 'zombie' }, place: tile(3) },
      move(ADA, 2, 3),
    ]);
  });

  test('a monster that a shield repels fights without moving, and then moves and captures', () => {
    const game = play(hall('1]H.KE'));
    const attack = { actor: { foe: 'hound' }, target: ADA, place: tile(2) };
    expect(eventsOf(game, 'e', 'wait')).toEqual([{ kind: 'fight', ...attack }]);
    expect(eventsOf(game, 'wait')).toEqual([move({ foe: 'hound' }, 3, 2), { kind: 'capture', ...attack }]);
  });

  test("a monster's move is witnessed only when all of it is in sight", () => {
    const game = play(hall('1......H.KE'), goesWest);
    const watcher = game.controller.join(OMNISCIENT);
    const hound = { foe: 'hound' };
    expect(eventsOf(game, 'wait')).toEqual([]);
    expect(watcher.snapshot().events).toEqual([move(hound, 8, 7)]);
    // It steps into the light, but where it came from is still dark.
    expect(eventsOf(game, 'wait')).toEqual([]);
    expect(game.session.snapshot().view.threats).toBe(1);
    expect(eventsOf(game, 'wait')).toEqual([move(hound, 6, 5)]);
  });

  test("a friend's light counts for every seat, and a spectator sees no more than they do", () => {
    const game = play(hall('1.........2..H....H.KE'), goesWest);
    const sessions = [atSeat(0), SPECTATOR].map((viewer) => game.controller.join(viewer));
    game.say('wait', 'wait');
    expect(game.foes()).toEqual([tile(13), tile(18)]);
    for (const session of sessions) {
      expect(session.snapshot().events).toEqual([move({ foe: 'hound' }, 14, 13)]);
    }
  });
});

/** The hall as a session shows it: `@` is "you", `o` is within reach, and a space is unknown. */
function drawHall(session) {
  const { scene } = session.snapshot().view;
  function draw(x) {
    const shown = scene.tileAt(x, 1);
    if (!shown) return ' ';
    if (shown.thing) return shown.thing.role === 'you' ? '@' : shown.thing.symbol.at(-1);
    return shown.highlighted ? 'o' : '.';
  }
  return Array.from({ length: scene.width - 2 }, (_, index) => draw(index + 1)).join('');
}

describe('viewers', () => {
  /** Ada has taken the sword, and has one step left. */
  function joinGame(viewer) {
    const game = play(hall('1/....2......H.KE'), still);
    const session = game.controller.join(viewer);
    game.say('e');
    return { say: game.say, session };
  }

  test('a seat that is not to act sees its own player, with nothing in reach', () => {
    const { session } = joinGame(atSeat(1));
    expect(session.canAct).toBe(false);
    expect(drawHall(session)).toBe('.1....@.....     ');
    expect(session.snapshot().view).toMatchObject({
      seat: 1,
      inventory: [],
      scene: { focus: tile(7) },
      party: [
        { name: 'Ada', note: '1 step' },
        { name: 'Bo', note: '' },
      ],
    });
  });

  test('its reach is marked once its turn comes', () => {
    const { session, say } = joinGame(atSeat(1));
    say('wait');
    expect(session.canAct).toBe(true);
    expect(drawHall(session)).toBe('.1..oo@oo...     ');
  });

  test('a spectator follows the turn, is nobody, and knows only what the party does', () => {
    const { session, say } = joinGame(SPECTATOR);
    expect(drawHall(session)).toBe('o1o...2.....     ');
    expect(session.snapshot().view).toMatchObject({ seat: 0, inventory: ['sword'], threats: 0 });
    say('wait');
    expect(drawHall(session)).toBe('.1..oo2oo...     ');
    expect(session.snapshot().view).toMatchObject({ seat: 1, inventory: [], scene: { focus: tile(7) } });
  });
});
