// The help that a player can ask for: the walks and what interrupts them, warnings, and completion.

import { sortBy } from 'es-toolkit';
import { randomPilot } from '../../../engine/arena.ts';
import type { Caution, GamePilot, WalkStep } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import type { Point } from '../../../engine/space.ts';
import { describeAttack } from '../../../grid/danger.ts';
import { findRoute } from '../../../grid/flood.ts';
import {
  bearing,
  isAnyOf,
  isAt,
  manhattan,
  neighbours,
  samePoint,
  step,
  type TileTest,
} from '../../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../../grid/guidance.ts';
import {
  findWay,
  giveWay,
  pressOn,
  type Surroundings,
  stepTo,
  type Threat,
  threatNews,
  tilesTo,
} from '../../../grid/wayfinding.ts';
import { type ClassicCommand, PHRASES, parseCommand } from '../rules/commands.ts';
import { tilesInSight } from '../rules/sight.ts';
import { activeHumans, EXIT, GOLD, WALL } from '../rules/state.ts';
import { explorer } from '../view/explorer.ts';
import {
  type ClassicKnowledge,
  canEscape,
  closeBot,
  isLandmark,
  isRecent,
  isVisible,
  nextLandmark,
} from '../view/knowledge.ts';
import { botKindThing } from '../view/things.ts';
import { advise, evasionProblem, mustLook, pressAhead } from './autopilot.ts';

// The questions to ask before a command that may lose the game.

const hasBot = ({ bots }: ClassicKnowledge, tile: Point): boolean =>
  bots.some((bot) => isVisible(bot) && !bot.isAsleep && samePoint(bot.at, tile));

/** Where a command leaves the player. A step into a wall takes the turn, as standing still does. */
function endOfTurn({ at, tileAt }: ClassicKnowledge, command: ClassicCommand): Point {
  if (command.verb !== 'move') return at;
  const ahead = step(at, command.direction);
  return tileAt(ahead.x, ahead.y) === WALL ? at : ahead;
}

function hasSafeChoice(knowledge: ClassicKnowledge): boolean {
  const { at, isOpen, attackersAt } = knowledge;
  const choices = [at, ...neighbours(at).filter(({ x, y }) => isOpen(x, y))];
  return (
    canEscape(knowledge) || choices.some((tile) => !attackersAt(tile.x, tile.y) && !hasBot(knowledge, tile))
  );
}

function quitCaution({ humans, win, hasOwnSeat }: ClassicKnowledge): Caution {
  const inParty = hasOwnSeat ? 'leaves the others to play on' : 'loses, for everyone';
  const loses = activeHumans({ humans }).length > 1 ? inParty : 'loses';
  return {
    question: `To win, you must stand on an exit with ${win} gold. Quitting here ${loses}.`,
    quits: true,
  };
}

function caution(knowledge: ClassicKnowledge, line: string): Caution | undefined {
  const command = parseCommand(line);
  // A line that the rules do not know may be an assist such as `hint`, which takes no turn.
  if (command.verb === 'invalid') return undefined;
  if (command.verb === 'quit') return canEscape(knowledge) ? undefined : quitCaution(knowledge);

  const end = endOfTurn(knowledge, command);
  if (hasBot(knowledge, end)) {
    const isVillain = knowledge.bots.some((bot) => bot.isVillain && samePoint(bot.at, end));
    const name = isVillain ? 'villain' : botKindThing(knowledge).name;
    return { question: `There is a ${name} on that tile. Stepping on it loses.`, quits: false };
  }
  const attackers = knowledge.attackersAt(end.x, end.y);
  if (!attackers || !hasSafeChoice(knowledge)) return undefined;
  return { question: describeAttack(attackers, knowledge.at, end), quits: false };
}

// `onward`: pick up the gold that is needed, then go to an exit and stop on it. `goto` shares its view of danger.

/** A bot within this many steps is a threat. */
const THREAT_STEPS = 3;

function threatsTo({ at: player, bots, botKind, isOpen }: ClassicKnowledge): Threat[] {
  const near = bots.filter((bot) => isRecent(bot) && manhattan(bot.at, player) <= THREAT_STEPS);
  const threats = near.flatMap(({ at }) => {
    const route = findRoute(at, isOpen, isAt(player), { limit: THREAT_STEPS });
    return route ? { kind: botKind === 'hunter' ? 'hunter' : 'bot', at, steps: route.steps.length } : [];
  });
  return sortBy(threats, ['steps']);
}

const surroundings = (knowledge: ClassicKnowledge): Surroundings => ({
  ...knowledge,
  stepsLeft: 1,
  threats: threatsTo(knowledge),
  isOccupied: isAnyOf(knowledge.bots.filter(isRecent).map(({ at }) => at)),
});

function onward(knowledge: ClassicKnowledge, random: Random): WalkStep {
  if (canEscape(knowledge)) return { stop: 'you are on an exit with enough gold, so QUIT to win' };
  const around = surroundings(knowledge);
  const isAttacked = around.attackersAt(around.at.x, around.at.y) !== undefined;
  if (mustLook(knowledge)) return isAttacked ? giveWay(around) : { command: 'LOOK' };

  const wanted = nextLandmark(knowledge);
  const toWanted = findWay(around, isLandmark(knowledge, wanted));
  const route = toWanted ?? findWay(around, frontier(knowledge));
  if (!route) return { stop: `there is no ${wanted} left within your reach` };
  const isOnGold = route.steps.length === 0;
  if (isOnGold && !isAttacked) return { command: 'PICKUP' };
  const kind = toWanted ? wanted : 'unexplored';
  return pressOn(around, evasionProblem(knowledge, { kind, route }), random);
}

// `explore` and `travel`, which stop as soon as a bot is close.

function walk(knowledge: ClassicKnowledge, isGoal: TileTest, reasons: StopReasons): WalkStep {
  const bot = closeBot(knowledge);
  if (bot) return { stop: `a bot is close (${bearing(knowledge.at, bot.at)})` };
  return walkSafely(knowledge, isGoal, reasons);
}

/** `travel`, for a side that walks in this way. */
export const travelBy =
  <Knowledge extends Pick<ClassicKnowledge, 'tileAt'>>(
    walkTo: (knowledge: Knowledge, isGoal: TileTest, reasons: StopReasons) => WalkStep,
  ) =>
  (knowledge: Knowledge, place: string): WalkStep => {
    if (place !== 'gold' && place !== 'exit') return { stop: 'say "travel gold" or "travel exit"' };
    const reasons = { arrived: `you are on the ${place}`, none: `you know no way to any ${place}` };
    return walkTo(knowledge, isLandmark(knowledge, place), reasons);
  };

export const TRAVEL_PHRASES = ['travel gold', 'travel exit'];

function discovery(before: ClassicKnowledge, after: ClassicKnowledge): string | undefined {
  const bot = after.bots.find(isRecent);
  if (bot && !before.bots.some(isRecent)) return `a bot is in sight (${bearing(after.at, bot.at)})`;
  for (const point of tilesInSight(after.at)) {
    if (!before.isUnknown(point.x, point.y)) continue;
    const tile = after.tileAt(point.x, point.y);
    if (tile === GOLD) return `gold is in sight (${bearing(after.at, point)})`;
    if (tile === EXIT) return `an exit is in sight (${bearing(after.at, point)})`;
  }
  return undefined;
}

export const pilot: GamePilot<ClassicKnowledge> = {
  advise,
  onward,
  goTo: (knowledge, place) => stepTo(surroundings(knowledge), place),
  routeTo: (knowledge, place) => tilesTo(surroundings(knowledge), place),
  news: (before, after) => threatNews(after.at, threatsTo(before), threatsTo(after)),
  explore: (knowledge) =>
    mustLook(knowledge) ? { command: 'LOOK' } : walk(knowledge, frontier(knowledge), EXPLORED),
  travel: travelBy(walk),
  discovery,
  caution,
  completions: () => [...PHRASES, ...TRAVEL_PHRASES],
};

/** The built-in pilots, from worst to best. */
export const PILOTS = { random: randomPilot(explorer), novice: pressAhead, expert: advise };
