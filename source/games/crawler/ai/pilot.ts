// The crawler's help for a player: walks, what interrupts them, warnings and completion.
import { uniq } from 'es-toolkit';
import type { Pilot, WalkStep } from '../../../engine/pilot.ts';
import { bearing, samePoint, type TileTest } from '../../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../../grid/guidance.ts';
import { stepTo, tilesTo } from '../../../grid/wayfinding.ts';
import { foldText } from '../../../util/text.ts';
import { PHRASES } from '../rules/commands.ts';
import { activePlayers } from '../rules/state.ts';
import { type CrawlerKnowledge, closeMonster, monstersInSight } from '../view/knowledge.ts';
import { describeDanger } from '../view/narration.ts';
import { knownObjects, type MapObject, objectLabel } from '../view/objects.ts';
import { advise } from './autopilot.ts';
import { caution } from './caution.ts';
import { news, onward, surroundings } from './onward.ts';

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
  if (place === 'key' && knowledge.unlocked) {
    return { stop: `${knowledge.players.length > 1 ? 'the party has' : 'you have'} the key already` };
  }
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
  if (taken) return `you have the ${objectLabel(taken)}`;
  const found = knownObjects(after).findLast(({ at }) => before.isUnknown(at.x, at.y));
  return found && `${objectLabel(found)} in sight (${bearing(after.at, found.at)})`;
}

function completions(knowledge: CrawlerKnowledge): string[] {
  const places = [...uniq(knownObjects(knowledge).map(travelWord)), ...knowledge.roomNames()];
  return [...PHRASES, ...places.map((place) => `travel ${place}`)];
}

export const pilot: Pilot<CrawlerKnowledge> = {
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
