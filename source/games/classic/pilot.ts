import { moveCommand } from '../../engine/commands.ts';
import type { Advice, Pilot, WalkStep } from '../../engine/pilot.ts';
import type { Random } from '../../engine/random.ts';
import { evade, nearestThreats } from '../../grid/evasion/evade.ts';
import type { Pursuer } from '../../grid/evasion/problem.ts';
import { bearing, samePoint, step, type TileTest } from '../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, safeGround, walkSafely } from '../../grid/guidance.ts';
import { findRoute, type Route } from '../../grid/route.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { type ClassicKnowledge, canEscape, closeBot, underfoot } from './knowledge.ts';
import { squareAround } from './sight.ts';

const PLACES = new Map([
  ['gold', 'G'],
  ['exit', 'E'],
]);

const tilesOf =
  (knowledge: ClassicKnowledge, tile: string): TileTest =>
  (x, y) =>
    knowledge.tileAt(x, y) === tile;

/** With `--sight look`, new ground must be looked at before it is walked. */
const mustLook = (knowledge: ClassicKnowledge): boolean =>
  knowledge.sight === 'look' &&
  (underfoot(knowledge) === undefined || frontier(knowledge)(knowledge.at.x, knowledge.at.y));

function chooseErrand(knowledge: ClassicKnowledge): { route: Route; prize: string | undefined } | undefined {
  const prize = knowledge.gold < knowledge.win ? 'G' : 'E';
  for (const isOpen of [safeGround(knowledge), knowledge.isOpen]) {
    const toPrize = findRoute(knowledge.at, isOpen, tilesOf(knowledge, prize));
    if (toPrize) return { route: toPrize, prize };
    const onward = findRoute(knowledge.at, isOpen, frontier(knowledge));
    if (onward) return { route: onward, prize: undefined };
  }
  return undefined;
}

const pursuersOf = (knowledge: ClassicKnowledge): Pursuer[] =>
  nearestThreats(
    knowledge.at,
    knowledge.bots.filter(({ age }) => age <= 1),
  ).map(({ at }) => ({
    at,
    canEnter: (x, y) => knowledge.tileAt(x, y) !== '#',
    movesIn: (turns) => !knowledge.botsRestIn(turns),
  }));

function advise(knowledge: ClassicKnowledge, random: Random): Advice {
  if (canEscape(knowledge)) return { command: 'QUIT', reason: 'you are on an exit with enough gold' };
  if (mustLook(knowledge)) return { command: 'LOOK', reason: 'the ground ahead is unseen' };
  const errand = chooseErrand(knowledge);
  if (!errand) {
    return knowledge.humans.length > 1
      ? { command: 'WAIT', reason: 'there is nothing left within your reach' }
      : { command: 'QUIT', reason: 'there is no way to win from here' };
  }

  const { route, prize } = errand;
  const pursuers = pursuersOf(knowledge);
  const chase = {
    isOpen: knowledge.isOpen,
    isUnknown: knowledge.isUnknown,
    from: knowledge.at,
    stepsLeft: 1,
    stepsPerTurn: 1,
    route,
    pursuers,
  };
  const { direction: way } = evade(
    { ...chase, targetTakesTurn: prize !== undefined, targetIsExit: prize === 'E' },
    random,
  );
  if (!way) {
    return underfoot(knowledge) === 'G'
      ? { command: 'PICKUP', reason: 'you are standing on gold' }
      : { command: 'WAIT', reason: 'every step is more dangerous than standing still' };
  }
  const aim = prize === 'G' ? 'the nearest gold' : prize === 'E' ? 'the exit' : 'unexplored ground';
  const reason =
    way === route.steps[0] ? `it leads to ${aim}` : `it keeps you clear of the bot on the way to ${aim}`;
  return { command: moveCommand(way), reason };
}

function walk(knowledge: ClassicKnowledge, isGoal: TileTest, reasons: StopReasons): WalkStep {
  const close = closeBot(knowledge);
  if (close) return { stop: `a bot is close (${bearing(knowledge.at, close)})` };
  return walkSafely(knowledge, isGoal, reasons);
}

export const pilot: Pilot<ClassicKnowledge> = {
  advise,

  explore(knowledge) {
    return mustLook(knowledge) ? { command: 'LOOK' } : walk(knowledge, frontier(knowledge), EXPLORED);
  },

  travel(knowledge, place) {
    const tile = PLACES.get(place);
    if (!tile) return { stop: 'say "travel gold" or "travel exit"' };
    const reasons = { arrived: `you are on the ${place}`, none: `you know no way to any ${place}` };
    return walk(knowledge, tilesOf(knowledge, tile), reasons);
  },

  discovery(before, after) {
    const bot = after.bots.find(({ age }) => age <= 1);
    if (bot && !before.bots.some(({ age }) => age <= 1))
      return `a bot is in sight (${bearing(after.at, bot.at)})`;
    for (const tile of squareAround(after.at)) {
      const found = before.isUnknown(tile.x, tile.y) ? after.tileAt(tile.x, tile.y) : undefined;
      if (found === 'G' || found === 'E') {
        return `${found === 'G' ? 'gold' : 'an exit'} is in sight (${bearing(after.at, tile)})`;
      }
    }
    return undefined;
  },

  caution(knowledge, line) {
    const command = parseCommand(line);
    if (command.verb === 'quit' && !canEscape(knowledge)) {
      return {
        question: `To win, you must stand on an exit with ${knowledge.win} gold. Quitting here loses${knowledge.humans.length > 1 ? ', for everyone' : ''}.`,
        quits: true,
      };
    }
    const ahead = command.verb === 'move' && step(knowledge.at, command.direction);
    const blunder = ahead && knowledge.bots.some(({ at, age }) => age === 0 && samePoint(at, ahead));
    return blunder
      ? { question: 'There is a bot on that tile. Stepping on it loses.', quits: false }
      : undefined;
  },

  completions: () => [...PHRASES, ...[...PLACES.keys()].map((place) => `travel ${place}`)],
};
