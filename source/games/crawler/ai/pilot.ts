// The crawler's help for a player: walks, what interrupts them, warnings and completion.

import { uniq } from 'es-toolkit';
import { type Advisor, randomPilot } from '../../../engine/arena.ts';
import type { Caution, GamePilot, WalkStep } from '../../../engine/pilot.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../engine/space.ts';
import type { Attacker } from '../../../engine/view.ts';
import { describeAttack } from '../../../grid/danger.ts';
import { bearing, isAnyOf, samePoint, step, type TileTest } from '../../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../../grid/guidance.ts';
import { openExcept } from '../../../grid/standing.ts';
import { sidestep, stepTo, tilesTo } from '../../../grid/wayfinding.ts';
import { foldText } from '../../../util/text.ts';
import { findItem, ITEMS, withoutItem } from '../content/items.ts';
import { type CrawlerCommand, PHRASES, parseCommand } from '../rules/commands.ts';
import { activePlayers } from '../rules/state.ts';
import { explorer } from '../view/explorer.ts';
import {
  type CrawlerKnowledge,
  closeMonster,
  friendsOf,
  type KnownMonster,
  monstersInSight,
} from '../view/knowledge.ts';
import { describeDanger } from '../view/narration.ts';
import { objectsIn } from '../view/things.ts';
import { advise } from './autopilot.ts';
import { news, onward, surroundings } from './onward.ts';

// The questions to ask before a command that may get a player ejected. The rest of the turn is played out on
// what the player knows, to see where it would end and with what in hand.

/** How the player would stand, part of the way through the turn. */
interface Forecast {
  readonly at: Point;
  /** The steps left: 0 once the turn is over. */
  readonly steps: number;
  readonly items: readonly string[];
  readonly unlocked: boolean;
  /** The monsters in sight that have not been slain. */
  readonly monsters: readonly KnownMonster[];
  /** Whether the player has left the level, or dazzled the monsters around them. */
  readonly isOutOfDanger?: boolean;
  /** The monster that the player walked into unarmed. */
  readonly ejectedBy?: KnownMonster;
}

function arrive({ objects, key, exit }: CrawlerKnowledge, before: Forecast, at: Point): Forecast {
  const found = objects.filter((item) => samePoint(item.at, at)).map(({ kind }) => kind);
  const unlocked = before.unlocked || (key !== undefined && samePoint(key, at));
  const after = { ...before, at, unlocked, items: [...before.items, ...found], steps: before.steps - 1 };
  const leaves = unlocked && exit !== undefined && samePoint(exit, at);
  return leaves ? { ...after, steps: 0, isOutOfDanger: true } : after;
}

/** A step into a wall or a friend costs nothing, so the same forecast object is returned. */
function afterStep(knowledge: CrawlerKnowledge, before: Forecast, direction: Direction): Forecast {
  const { items, monsters } = before;
  const at = step(before.at, direction);
  const hasFriend = friendsOf(knowledge).some((friend) => samePoint(friend, at));
  if (!knowledge.isOpen(at.x, at.y) || hasFriend) return before;

  const monster = monsters.find((each) => samePoint(each.at, at));
  if (!monster) return arrive(knowledge, before, at);
  const weapon = findItem(items, 'slays');
  if (weapon) {
    const survivors = monsters.filter((each) => each !== monster);
    return arrive(knowledge, { ...before, items: withoutItem(items, weapon), monsters: survivors }, at);
  }
  const shield = findItem(items, 'guards');
  if (shield) return { ...before, items: withoutItem(items, shield), steps: before.steps - 1 };
  return { ...before, steps: 0, ejectedBy: monster };
}

function afterMove(knowledge: CrawlerKnowledge, before: Forecast, steps: readonly Direction[]): Forecast {
  if (steps.length > before.steps) return before;
  let forecast = before;
  for (const direction of steps) {
    const from = forecast.at;
    forecast = afterStep(knowledge, forecast, direction);
    // As in the rules, a second step is dropped if the first went nowhere.
    if (forecast.steps === 0 || samePoint(forecast.at, from)) break;
  }
  return forecast;
}

function afterCommand(knowledge: CrawlerKnowledge, before: Forecast, command: CrawlerCommand): Forecast {
  if (command.verb === 'move') return afterMove(knowledge, before, command.steps);
  if (command.verb === 'wait') return { ...before, steps: 0 };
  if (command.verb !== 'use' || !before.items.includes(command.item)) return before;
  const spec = ITEMS.get(command.item);
  if (!spec?.use) return before;
  return { ...before, steps: before.steps - 1, isOutOfDanger: spec.dazzles !== undefined };
}

/** Who could strike if the turn ended now. There are none if the player has a shield for every blow. */
function fatalAttackers({ attackersAt }: CrawlerKnowledge, forecast: Forecast): readonly Attacker[] {
  const { at, items, monsters, isOutOfDanger } = forecast;
  if (isOutOfDanger) return [];
  const isAlive = (attacker: Attacker): boolean => monsters.some((each) => samePoint(each.at, attacker.at));
  const attackers = attackersAt(at.x, at.y)?.filter(isAlive) ?? [];
  const shields = items.filter((kind) => ITEMS.get(kind)?.guards).length;
  return attackers.length > shields ? attackers : [];
}

/** Whether some way of playing the rest of the turn is sure to be survived. */
function hasSafeChoice(knowledge: CrawlerKnowledge, forecast: Forecast): boolean {
  if (forecast.ejectedBy) return false;
  if (fatalAttackers(knowledge, forecast).length === 0) return true;
  if (forecast.steps === 0) return false;
  if (findItem(forecast.items, 'dazzles')) return true;
  return DIRECTIONS.map((direction) => afterStep(knowledge, forecast, direction)).some(
    (next) => next !== forecast && hasSafeChoice(knowledge, next),
  );
}

function caution(knowledge: CrawlerKnowledge, line: string): Caution | undefined {
  const { at, me, steps, unlocked, players } = knowledge;
  const command = parseCommand(line);
  if (command.verb === 'quit') {
    if (knowledge.hasOwnSeat && players.filter(({ retired }) => !retired).length > 1) {
      return { question: 'Quitting takes you out for good. The others play on.', quits: true };
    }
    const forWhom = players.length > 1 ? ', for the whole party' : '';
    return { question: `Quitting ends the run as a loss${forWhom}.`, quits: true };
  }

  const now: Forecast = { at, steps, unlocked, items: me.items, monsters: monstersInSight(knowledge) };
  const end = afterCommand(knowledge, now, command);
  if (end.ejectedBy) {
    return { question: `There is a ${end.ejectedBy.kind} on that tile, and you are unarmed.`, quits: false };
  }
  const attackers = end.steps === 0 ? fatalAttackers(knowledge, end) : [];
  if (attackers.length === 0 || !hasSafeChoice(knowledge, now)) return undefined;
  const isLastInPlay = activePlayers(knowledge).length === 1;
  const stakes = isLastInPlay ? ' That would end the run.' : '';
  return { question: `${describeAttack(attackers, at, end.at)}${stakes}`, quits: false };
}

// `explore` and `travel`, which stop as soon as a monster is close.

/** The next step of a walk. Crossing the open exit would end the level, so only a walk `toExit` does. */
function walk(knowledge: CrawlerKnowledge, isGoal: TileTest, reasons: StopReasons, toExit = false): WalkStep {
  const monster = closeMonster(knowledge);
  if (monster) return { stop: `a ${monster.kind} is close (${bearing(knowledge.at, monster.at)})` };

  const { exit, unlocked } = knowledge;
  const avoided = activePlayers(knowledge).map(({ at }) => at);
  if (exit && unlocked && !toExit) avoided.push(exit);
  const next = walkSafely({ ...knowledge, isOpen: openExcept(knowledge.isOpen, avoided) }, isGoal, reasons);
  const hasNoRoute = 'stop' in next && next.cause === 'noRoute';
  const isBlocked = hasNoRoute && 'command' in walkSafely(knowledge, isGoal, reasons);
  return isBlocked ? { stop: 'a friend or the open exit is in the way' } : next;
}

/** Whether a name has these words in it: "Cold Vault" has "vault" and "cold vault", but not "old". */
const hasWords = (name: string, words: string): boolean => ` ${foldText(name)} `.includes(` ${words} `);

function travel(knowledge: CrawlerKnowledge, place: string): WalkStep {
  if (place === '') return { stop: 'say where: travel key, exit, gold, an item or a room' };
  if (place === 'key' && knowledge.unlocked) {
    return { stop: `${knowledge.players.length > 1 ? 'the party has' : 'you have'} the key already` };
  }
  const objects = objectsIn(knowledge).flatMap(({ at, thing }) => (thing.name === place ? at : []));
  const isInRoom: TileTest = (x, y) => hasWords(knowledge.roomNameAt({ x, y }) ?? '', place);
  const reasons = { arrived: `you are at the ${place}`, none: `you know no way to any ${place}` };
  return walk(knowledge, objects.length > 0 ? isAnyOf(objects) : isInRoom, reasons, place === 'exit');
}

function discovery(before: CrawlerKnowledge, after: CrawlerKnowledge): string | undefined {
  if (after.depth !== before.depth) return `you are on level ${after.depth}`;
  if (monstersInSight(after).length > monstersInSight(before).length)
    return `you see ${describeDanger(after)}`;
  const taken = objectsIn(before).find(({ thing, at }) => thing.name !== 'exit' && samePoint(at, after.at));
  if (taken) return `you have the ${taken.label}`;
  const found = objectsIn(after).findLast(({ at }) => before.isUnknown(at.x, at.y));
  return found && `${found.label} in sight (${bearing(after.at, found.at)})`;
}

function completions(knowledge: CrawlerKnowledge): string[] {
  const places = [...uniq(objectsIn(knowledge).map(({ thing }) => thing.name)), ...knowledge.roomNames()];
  return [...PHRASES, ...places.map((place) => `travel ${place}`)];
}

export const pilot: GamePilot<CrawlerKnowledge> = {
  advise,
  onward,
  goTo: (knowledge, place) => stepTo(surroundings(knowledge, place), place),
  routeTo: (knowledge, place) => tilesTo(surroundings(knowledge, place), place),
  news,
  explore: (knowledge) => walk(knowledge, frontier(knowledge), EXPLORED),
  travel,
  discovery,
  caution,
  completions,
};

/** Plans as if there were no monsters, and dodges only at the last moment. It never fights. */
const novice: Advisor<CrawlerKnowledge> = (knowledge, random) =>
  sidestep(knowledge, advise({ ...knowledge, monsters: [], oldSightings: [] }, random), random);

/** The built-in pilots, from worst to best. */
export const PILOTS = { random: randomPilot(explorer), novice, expert: advise };
