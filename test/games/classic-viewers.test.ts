import { describe, expect, test } from 'vitest';
import { atSeat, OMNISCIENT } from '../../source/engine/viewer.ts';
import { classic } from '../../source/games/classic/game.ts';
import { table } from '../support/games.ts';

const SPECTATOR = { kind: 'spectator' };
const BOT = { foe: 'bot' };
const FIRST = { seat: 0 };
const SECOND = { seat: 1 };

/** A game on a map of one row, whose bots always give the same command. */
function play(row, { botCommand = 'WAIT', ...options } = {}) {
  const { world } = classic.maps.format.read({ name: 'test', text: `name Test\nwin 1\n${row}` }, {});
  const state = classic.rules.start(world, { seed: '1', bots: row.includes('B') ? 1 : 0, ...options });
  return table(classic, state, { strategy: () => ({ command: botCommand }) });
}

const at = (x) => ({ x, y: 0 });
const move = (actor, from, to) => ({ kind: 'move', actor, from: at(from), place: at(to) });
const eventsOf = (session) => session.snapshot().events;

/** The row as a viewer sees it: @ is "you", a digit is an ally, and a space is unknown. */
function rowSeenBy(session) {
  const { scene } = session.snapshot().view;
  const draw = (tile) => {
    if (!tile) return ' ';
    if (tile.thing?.role === 'you') return '@';
    return tile.thing?.symbol.at(-1) ?? '.';
  };
  return Array.from({ length: scene.width }, (_, x) => draw(scene.tileAt(x, 0))).join('');
}

describe('an event says who and where', () => {
  test.each([
    ['a step', 'PGE', ['e'], [move(FIRST, 0, 1)]],
    ['none for a step into a wall', 'PGE', ['w'], []],
    ['gold', 'PGE', ['e', 'pickup'], [{ kind: 'gold', actor: FIRST, place: at(1) }]],
    ['none for a PICKUP that fails', 'PGE', ['pickup'], []],
    ['a win', 'PGE', ['e', 'pickup', 'e', 'quit'], [{ kind: 'win', actor: FIRST, place: at(2) }]],
    ["the second player's step", 'P.PGE', ['wait', 'e'], [move(SECOND, 2, 3)]],
    ['giving up', 'P.PGE', ['wait', 'quit'], [{ kind: 'loss', actor: SECOND, place: at(2) }]],
    [
      'stepping on a bot',
      'PBGE',
      ['e'],
      [move(FIRST, 0, 1), { kind: 'capture', actor: BOT, target: FIRST, place: at(1) }],
    ],
  ])('%s', (_name, row, lines, events) => {
    const { say, session } = play(row);
    say(...lines);
    expect(eventsOf(session)).toEqual(events);
  });

  test('a capture names the player who was caught, and not the one who moved last', () => {
    const { say, session } = play('PB.PGE', { botCommand: 'MOVE W' });
    say('wait', 'wait');
    expect(eventsOf(session)).toEqual([
      move(BOT, 1, 0),
      { kind: 'capture', actor: BOT, target: FIRST, place: at(0) },
    ]);
  });
});

describe("a bot's move", () => {
  test.each([
    ['is seen within sight', 'PB...GE', 'MOVE E', 'live', [move(BOT, 1, 2)]],
    ['is hidden out of sight', 'P...B.GE', 'MOVE E', 'live', []],
    ['is hidden if it ends out of sight', 'P.B..GE', 'MOVE E', 'live', []],
    ['is hidden if it began out of sight', 'P..B.GE', 'MOVE W', 'live', []],
    ['is hidden however near, when only LOOK shows anything', 'PB...GE', 'MOVE E', 'look', []],
    ['is seen anywhere, with the whole map in view', 'P...B.GE', 'MOVE E', 'all', [move(BOT, 4, 5)]],
  ])('%s', (_name, row, botCommand, sight, events) => {
    const { say, session } = play(row, { botCommand, sight });
    say('wait');
    expect(eventsOf(session)).toEqual(events);
  });

  test('out of sight is hidden from a spectator too, and shown to one who sees everything', () => {
    const { say, controller } = play('P...B.GE', { botCommand: 'MOVE E' });
    const [spectator, omniscient] = [controller.join(SPECTATOR), controller.join(OMNISCIENT)];
    say('wait');
    expect(eventsOf(spectator)).toEqual([]);
    expect(eventsOf(omniscient)).toEqual([move(BOT, 4, 5)]);
  });

  test('that one player sees is seen by the other', () => {
    const { say, controller } = play('P......PB..GE', { botCommand: 'MOVE E' });
    const first = controller.join(atSeat(0));
    say('wait', 'wait');
    expect(eventsOf(first)).toEqual([move(BOT, 8, 9)]);
  });
});

describe('viewers', () => {
  const ROW = 'P.......PG...BE';

  test('each seat is "you" in its own view, whoever is to move, and they share what they see', () => {
    const { say, controller } = play(ROW);
    const seats = [controller.join(atSeat(0)), controller.join(atSeat(1))];
    for (const _turnOf of seats) {
      expect(seats.map(rowSeenBy)).toEqual(['@..   ..2G.    ', '1..   ..@G.    ']);
      expect(seats.map((seat) => seat.snapshot().view.scene.focus)).toEqual([at(0), at(8)]);
      say('wait');
    }
  });

  test('a seat is offered the action for its own tile', () => {
    const { say, controller } = play(ROW);
    const seats = [controller.join(atSeat(0)), controller.join(atSeat(1))];
    say('wait', 'e');
    expect(seats.map((seat) => seat.snapshot().view.action.command)).toEqual(['WAIT', 'PICKUP']);
  });

  test('a spectator knows only what the players do, is nobody, and follows the turn', () => {
    const { say, controller } = play(ROW);
    const spectator = controller.join(SPECTATOR);
    expect(rowSeenBy(spectator)).toBe('1..   ..2G.    ');
    expect(spectator.snapshot().view.scene.focus).toEqual(at(0));
    say('wait');
    expect(spectator.snapshot().view.scene.focus).toEqual(at(8));
  });

  test('one who sees everything is shown the bot and the exit', () => {
    expect(rowSeenBy(play(ROW).controller.join(OMNISCIENT))).toBe('@.......2G...BE');
  });
});
