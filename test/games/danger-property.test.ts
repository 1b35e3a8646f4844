// Plays careless seeded games, and checks every capture against the marks that the victim was shown.
import { minBy, range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { randomFor } from '../../source/engine/random.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { atSeat } from '../../source/engine/viewer.ts';
import { classic } from '../../source/games/classic/game.ts';
import { crawler } from '../../source/games/crawler/game.ts';
import { startLevel } from '../../source/games/crawler/rules/start.ts';
import { byDistanceFrom, manhattan, samePoint, step } from '../../source/grid/geometry.ts';
import { adviceFor, playCommand } from '../../source/match/turn.ts';
import { bundled } from '../support/games.ts';

const MOST_COMMANDS = 150;
const STEPS = ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W'];

/** A user's bot that never pauses. It heads for a player that it knows of, and sometimes steps at random. */
function chasingModule({ position, alarm, players }, _memory, random) {
  const prey = (alarm ?? byDistanceFrom(position, players ?? [])[0])?.at;
  if (!prey || random.int(1, 4) === 1) return { command: random.pick(STEPS) };
  return { command: `MOVE ${minBy(DIRECTIONS, (direction) => manhattan(step(position, direction), prey))}` };
}

/** Each capture by a foe that stepped onto a player, with the state in which that player gave their last command. */
function capturesIn(match, start, chooseCommand) {
  const captures = [];
  const lastActedIn = new Map();
  let state = start;
  for (const count of range(MOST_COMMANDS)) {
    const [seat] = match.game.rules.seatsToAct(state);
    if (seat === undefined) break;
    lastActedIn.set(seat, state);
    const command = chooseCommand(randomFor(match.seed, 'player', count), state, seat);
    const played = playCommand(match, state, seat, command);
    for (const [index, { kind, target, place }] of played.events.entries()) {
      const move = played.events[index - 1];
      const foeSteppedOn = move?.kind === 'move' && 'foe' in move.actor && samePoint(move.place, place);
      if (kind !== 'capture' || !foeSteppedOn) continue;
      const before = lastActedIn.get(target.seat);
      const botPlayer = match.strategy ? 'module' : 'builtIn';
      const knowledge = match.game.presenter.know(before, atSeat(target.seat), botPlayer);
      const { scene } = match.game.presenter.view(knowledge);
      captures.push({
        seed: match.seed,
        before,
        knowledge,
        scene,
        from: move.from,
        place,
        foe: move.actor.foe,
      });
    }
    state = played.state;
  }
  return captures;
}

const wasVisible = ({ scene, from }) => scene.tileAt(from.x, from.y)?.thing?.role === 'foe';

function expectMarked({ seed, scene, knowledge, place }, foeSeenAt) {
  const tile = scene.tileAt(place.x, place.y);
  // A player may step onto ground that is not drawn yet.
  const attackers = tile ? tile.attackers : knowledge.attackersAt(place.x, place.y);
  expect(attackers?.map(({ at }) => at) ?? [], `seed ${seed}`).toContainEqual(foeSeenAt);
}

const hall = bundled(classic, 'default_map.txt');
const classicCases = ['classic', 'hunter', 'module'].flatMap((bot) =>
  ['live', 'all', 'look'].flatMap((sight) => [1, 3].map((players) => ({ bot, sight, players }))),
);

test.each(classicCases)(
  'classic, $bot bots, sight $sight, $players playing: no bot in sight takes a player on an unmarked tile',
  ({ bot, sight, players }) => {
    const isModule = bot === 'module';
    const commands = [...STEPS, 'WAIT', 'PICKUP', ...Array(sight === 'look' ? 4 : 0).fill('LOOK')];
    const captures = range(60).flatMap((number) => {
      const seed = `${number}`;
      const start = classic.rules.start(hall, {
        seed,
        bot: isModule ? 'hunter' : bot,
        sight,
        players,
        bots: 5,
      });
      const match = { game: classic, seed, strategy: isModule ? chasingModule : undefined };
      return capturesIn(match, start, (random) => random.pick(commands));
    });

    let checked = 0;
    for (const capture of captures) {
      if (sight === 'look') {
        // Here "in sight" means shown by a LOOK in this turn or the last. Of bots on one tile, any may be the captor.
        const { bots, turns } = capture.before;
        const suspects = bots.filter(({ at }) => samePoint(at, capture.from));
        if (!suspects.every(({ lastSeen }) => lastSeen && turns - lastSeen.turn <= 1)) continue;
        expectMarked(capture, suspects[0].lastSeen.at);
      } else {
        expect(wasVisible(capture)).toBe(true);
        expectMarked(capture, capture.from);
      }
      checked++;
    }
    expect(checked).toBeGreaterThan(10);
  },
);

const crawlerCases = [false, true].flatMap((isModule) => [1, 3].map((players) => ({ isModule, players })));

test.each(crawlerCases)(
  'crawler, $players playing, module $isModule: no monster in sight takes a player on an unmarked tile',
  ({ isModule, players }) => {
    const commands = [...STEPS, 'MOVE N E', 'MOVE S W', 'WAIT', 'WAIT', 'USE flare'];
    const captures = range(40).flatMap((number) => {
      const seed = `${number}`;
      const level = startLevel(
        crawler.rules.start(crawler.maps.standard.world, { seed, players, bots: 24 }),
        3,
      );
      const start = { ...level, players: level.players.map((player) => ({ ...player, items: ['flare'] })) };
      const match = { game: crawler, seed, strategy: isModule ? chasingModule : undefined };
      // The autopilot takes the first turns, to lead the players to where the monsters are.
      return capturesIn(match, start, (random, state, seat) =>
        state.turns < 5 ? adviceFor(match, state, seat).command : random.pick(commands),
      );
    });

    const seen = captures.filter(wasVisible);
    for (const capture of seen) expectMarked(capture, capture.from);
    expect(seen.length).toBeGreaterThan(10);
    expect(new Set(seen.map(({ foe }) => foe))).toEqual(new Set(['zombie', 'hound', 'ghost']));
  },
);
