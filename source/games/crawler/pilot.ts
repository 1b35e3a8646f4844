import type { Pilot, WalkStep } from '../../engine/pilot.ts';
import type { Point } from '../../engine/space.ts';
import type { TileTest } from '../../grid/geometry.ts';
import { bearing, samePoint, step } from '../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../grid/guidance.ts';
import { appendTo } from '../../util/lists.ts';
import { foldText } from '../../util/text.ts';
import { advise } from './autopilot.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { findInPack } from './items.ts';
import { type CrawlerKnowledge, closeFoe } from './knowledge.ts';
import { describeDanger } from './narration.ts';
import { activePlayers } from './state.ts';
import { prizesIn } from './things.ts';

function walk(knowledge: CrawlerKnowledge, isGoal: TileTest, reasons: StopReasons, toExit = false): WalkStep {
  const close = closeFoe(knowledge);
  if (close) return { stop: `a ${close.kind} is close (${bearing(knowledge.at, close.at)})` };
  // Friends block the way, and crossing the open exit would end the level unasked.
  const avoided = activePlayers(knowledge).map(({ at }) => at);
  const { exit, unlocked } = knowledge;
  if (exit && unlocked && !toExit) avoided.push(exit);
  const isOpen: TileTest = (x, y) =>
    knowledge.isOpen(x, y) && !avoided.some((tile) => tile.x === x && tile.y === y);
  const leg = walkSafely({ ...knowledge, isOpen }, isGoal, reasons);
  const blocked =
    'stop' in leg && leg.cause === 'noRoute' && 'command' in walkSafely(knowledge, isGoal, reasons);
  return blocked ? { stop: 'a friend or the open exit is in the way' } : leg;
}

/** The known places of each kind of prize, by the word that `travel` takes. */
function placesIn(knowledge: CrawlerKnowledge): Map<string, Point[]> {
  const places = new Map<string, Point[]>();
  for (const { at, thing } of prizesIn(knowledge)) appendTo(places, thing.name.replace(/.* /, ''), at);
  return places;
}

export const pilot: Pilot<CrawlerKnowledge> = {
  advise,

  explore(knowledge) {
    return walk(knowledge, frontier(knowledge), EXPLORED);
  },

  travel(knowledge, place) {
    if (place === '') return { stop: 'say where: travel key, exit, gold, an item or a room' };
    const spots = placesIn(knowledge).get(place);
    const isGoal: TileTest = spots
      ? (x, y) => spots.some((spot) => samePoint(spot, { x, y }))
      : (x, y) => ` ${foldText(knowledge.roomNameAt({ x, y }) ?? '')} `.includes(` ${place} `);
    const reasons = { arrived: `you are at the ${place}`, none: `you know no way to any ${place}` };
    return walk(knowledge, isGoal, reasons, place === 'exit');
  },

  discovery(before, after) {
    if (after.depth !== before.depth) return `you are on level ${after.depth}`;
    const inSight = ({ foes }: CrawlerKnowledge): number => foes.filter((foe) => foe.inSight).length;
    if (inSight(after) > inSight(before)) return `you see ${describeDanger(after)}`;
    const taken = prizesIn(before).find(({ at, thing }) => samePoint(at, after.at) && thing.symbol !== 'E');
    if (taken) return `you have the ${taken.thing.name}`;
    const found = prizesIn(after).findLast(({ at }) => before.isUnknown(at.x, at.y));
    return found && `${found.thing.name} in sight (${bearing(after.at, found.at)})`;
  },

  caution({ at, me, foes, players }, line) {
    const command = parseCommand(line);
    if (command.verb === 'quit')
      return {
        question: `Quitting ends the run as a loss${players.length > 1 ? ', for the whole party' : ''}.`,
        quits: true,
      };
    const [way] = command.verb === 'move' ? command.steps : [];
    const foe = way && foes.find((each) => each.inSight && samePoint(each.at, step(at, way)));
    if (!foe || findInPack(me.items, 'slays') >= 0 || findInPack(me.items, 'guards') >= 0) return undefined;
    return { question: `There is a ${foe.kind} on that tile, and you are unarmed.`, quits: false };
  },

  completions: (knowledge) => [
    ...PHRASES,
    ...[...placesIn(knowledge).keys(), ...knowledge.roomNames()].map((place) => `travel ${place}`),
  ],
};
