// The crawler's help for a player: walks, what interrupts them, warnings and completion.
import { uniq } from 'es-toolkit';
import type { Caution, Pilot, WalkStep } from '../../../engine/pilot.ts';
import { bearing, samePoint, step, type TileTest } from '../../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../../grid/guidance.ts';
import { foldText } from '../../../util/text.ts';
import { findItem } from '../content/items.ts';
import { PHRASES, parseCommand } from '../rules/commands.ts';
import { activePlayers } from '../rules/state.ts';
import { type CrawlerKnowledge, closeMonster, monstersInSight } from '../view/knowledge.ts';
import { describeDanger } from '../view/narration.ts';
import { knownObjects, type MapObject } from '../view/objects.ts';
import { objectThing } from '../view/things.ts';
import { advise } from './autopilot.ts';

/** The next step of a walk. Crossing the open exit would end the level, so only a walk `toExit` does. */
function walk(knowledge: CrawlerKnowledge, isGoal: TileTest, reasons: StopReasons, toExit = false): WalkStep {
  const monster = closeMonster(knowledge);
  if (monster) return { stop: `a ${monster.kind} is close (${bearing(knowledge.at, monster.at)})` };

  const { exit, unlocked } = knowledge;
  const avoided = activePlayers(knowledge).map(({ at }) => at);
  if (exit && unlocked && !toExit) avoided.push(exit);
  const isOpen: TileTest = (x, y) =>
    knowledge.isOpen(x, y) && !avoided.some((tile) => tile.x === x && tile.y === y);

  const next = walkSafely({ ...knowledge, isOpen }, isGoal, reasons);
  const hasNoRoute = 'stop' in next && next.cause === 'noRoute';
  const isBlocked = hasNoRoute && 'command' in walkSafely(knowledge, isGoal, reasons);
  return isBlocked ? { stop: 'a friend or the open exit is in the way' } : next;
}

/** What a player types after `travel` to go to an object. */
const travelWord = (object: MapObject): string => (object.kind === 'item' ? object.item : object.kind);

/** Whether a name has these words in it: "Cold Vault" has "vault" and "cold vault", but not "old". */
const hasWords = (name: string, words: string): boolean => ` ${foldText(name)} `.includes(` ${words} `);

function travel(knowledge: CrawlerKnowledge, place: string): WalkStep {
  if (place === '') return { stop: 'say where: travel key, exit, gold, an item or a room' };
  const objects = knownObjects(knowledge).filter((object) => travelWord(object) === place);
  const isOnObject: TileTest = (x, y) => objects.some(({ at }) => at.x === x && at.y === y);
  const isInRoom: TileTest = (x, y) => hasWords(knowledge.roomNameAt({ x, y }) ?? '', place);
  const reasons = { arrived: `you are at the ${place}`, none: `you know no way to any ${place}` };
  return walk(knowledge, objects.length > 0 ? isOnObject : isInRoom, reasons, place === 'exit');
}

function discovery(before: CrawlerKnowledge, after: CrawlerKnowledge): string | undefined {
  if (after.depth !== before.depth) return `you are on level ${after.depth}`;
  if (monstersInSight(after).length > monstersInSight(before).length)
    return `you see ${describeDanger(after)}`;
  const taken = knownObjects(before).find(({ kind, at }) => kind !== 'exit' && samePoint(at, after.at));
  if (taken) return `you have the ${objectThing(taken).name}`;
  const found = knownObjects(after).findLast(({ at }) => before.isUnknown(at.x, at.y));
  return found && `${objectThing(found).name} in sight (${bearing(after.at, found.at)})`;
}

function caution(knowledge: CrawlerKnowledge, line: string): Caution | undefined {
  const { at, me, players } = knowledge;
  const command = parseCommand(line);
  if (command.verb === 'quit') {
    const forWhom = players.length > 1 ? ', for the whole party' : '';
    return { question: `Quitting ends the run as a loss${forWhom}.`, quits: true };
  }
  const direction = command.verb === 'move' ? command.steps[0] : undefined;
  const wouldSurvive = findItem(me.items, 'slays') ?? findItem(me.items, 'guards');
  if (!direction || wouldSurvive) return undefined;
  const monster = monstersInSight(knowledge).find((each) => samePoint(each.at, step(at, direction)));
  return (
    monster && { question: `There is a ${monster.kind} on that tile, and you are unarmed.`, quits: false }
  );
}

function completions(knowledge: CrawlerKnowledge): string[] {
  const places = [...uniq(knownObjects(knowledge).map(travelWord)), ...knowledge.roomNames()];
  return [...PHRASES, ...places.map((place) => `travel ${place}`)];
}

export const pilot: Pilot<CrawlerKnowledge> = {
  advise,
  explore: (knowledge) => walk(knowledge, frontier(knowledge), EXPLORED),
  travel,
  discovery,
  caution,
  completions,
};
