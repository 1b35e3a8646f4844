// The autopilot. It knows no more than the player, so it solves puzzles as a patient one would: by examining
// everything, and then by trying everything.

import { memoize } from 'es-toolkit';
import type { Advice } from '../../../engine/pilot.ts';
import { foldText } from '../../../util/text.ts';
import { canBeTyped, examineCommand, getCommand, goCommand, useCommand } from '../rules/commands.ts';
import { theThing } from '../rules/names.ts';
import { the } from '../rules/world.ts';
import { untriedCombinations } from '../view/explorer.ts';
import {
  type AdventureKnowledge,
  canFaceVillain,
  isReady,
  type KnownExit,
  type KnownRoom,
} from '../view/knowledge.ts';

/** Which exits a search may take. */
type MayPass = (exit: KnownExit) => boolean;

/** The tide is no bar to a plan, as one can wait for it. */
const isUnlocked: MayPass = ({ barrier }) => barrier !== 'locked';

/** A walk leaves it to the player to take a key through its door for the first time. */
export const isNoPuzzle: MayPass = (exit) =>
  isUnlocked(exit) && (exit.key === undefined || exit.to !== undefined);

const isSafeAndUntried = ({ to, leadsToVillain }: KnownExit): boolean => to === undefined && !leadsToVillain;

interface FoundRoom {
  readonly room: KnownRoom;
  /** The exit to take from the player's room, or undefined if they are already there. */
  readonly firstExit: KnownExit | undefined;
  /** The room before this one on the way. */
  readonly previous?: FoundRoom;
}

/** A breadth-first search that keeps out of the villain's room. */
function search(
  { here, rooms }: AdventureKnowledge,
  isGoal: (room: KnownRoom) => boolean,
  mayPass: MayPass,
): FoundRoom | undefined {
  // This is also the queue: a loop over a Map goes on to the entries added during it.
  const reached = new Map<number, FoundRoom>([[here.id, { room: here, firstExit: undefined }]]);
  for (const found of reached.values()) {
    if (isGoal(found.room)) return found;
    for (const exit of found.room.exits) {
      const room = exit.to === undefined ? undefined : rooms.get(exit.to);
      if (!room || exit.leadsToVillain || reached.has(room.id) || !mayPass(exit)) continue;
      reached.set(room.id, { room, firstExit: found.firstExit ?? exit, previous: found });
    }
  }
  return undefined;
}

/** Tries first without the tidal exits, open or not, so that a plan does not change as the tide turns. */
function preferringDryWays<Found>(
  mayPass: MayPass,
  find: (mayPass: MayPass) => Found | undefined,
): Found | undefined {
  return find((exit) => mayPass(exit) && !exit.isTidal) ?? find(mayPass);
}

export const nearestRoom = (
  knowledge: AdventureKnowledge,
  isGoal: (room: KnownRoom) => boolean,
  mayPass: MayPass,
): FoundRoom | undefined => preferringDryWays(mayPass, (allowed) => search(knowledge, isGoal, allowed));

/** The next exit on the way to the nearest exit of some kind, and at last that one. */
const exitToward = (
  knowledge: AdventureKnowledge,
  isGoal: (exit: KnownExit) => boolean,
  mayPass: MayPass,
): KnownExit | undefined =>
  preferringDryWays(mayPass, (allowed) => {
    const isWanted = (exit: KnownExit): boolean => isGoal(exit) && allowed(exit);
    const found = search(knowledge, ({ exits }) => exits.some(isWanted), allowed);
    return found?.firstExit ?? found?.room.exits.find(isWanted);
  });

/** Advice, and the exit that it is about if it is to move. */
interface Move extends Advice {
  readonly exit?: KnownExit;
}

export const STRANDED = 'you are stranded, with no way to the rest';

/** Taking an exit may have to begin with waiting for the tide. */
const through = (exit: KnownExit | undefined, reason: string): Move | undefined =>
  exit && { command: exit.barrier === 'tide' ? 'wait' : goCommand(exit.way), reason, exit };

/** Takes what lies about, and then goes to where the game is won, if it can be. */
export function collectOrFinish(knowledge: AdventureKnowledge, mayPass: MayPass): Move | undefined {
  const { here, goal, theVillain } = knowledge;
  const [item] = here.items;
  if (item !== undefined)
    return { command: getCommand(item), reason: `you need ${theThing(knowledge.naming(item))}` };

  const withItem = nearestRoom(knowledge, ({ items }) => items.length > 0, mayPass);
  if (withItem) return through(withItem.firstExit, `you left something in ${the(withItem.room.name)}`);
  if (canFaceVillain(knowledge)) {
    const exit = exitToward(knowledge, ({ leadsToVillain }) => leadsToVillain, mayPass);
    return through(exit, `you are ready to face ${theVillain}`);
  }
  if (!goal || !isReady(knowledge)) return undefined;
  const exit = nearestRoom(knowledge, ({ id }) => id === goal.id, mayPass)?.firstExit;
  return through(exit, `it leads to ${the(goal.name)}`);
}

export const tryAnExit = (knowledge: AdventureKnowledge, mayPass: MayPass): Move | undefined =>
  through(exitToward(knowledge, isSafeAndUntried, mayPass), 'it leads to an exit you have not tried');

/** The command for something that has yet to be tried in a room. */
type Experiment = (room: KnownRoom) => string | undefined;

const examineSomething: Experiment = ({ scenery }) => {
  const unexamined = scenery.find(({ isExamined }) => !isExamined);
  return unexamined && examineCommand(unexamined.name);
};

/** The likeliest come first. */
function experiments({ inventory, hasLight }: AdventureKnowledge): Experiment[] {
  // The newest item is most often the one that was missing.
  const items = inventory.filter(canBeTyped).toReversed();
  const fold = memoize(foldText);
  function useUntried(tried: readonly string[], on?: string): string | undefined {
    const folded = tried.map(fold);
    const item = items.find((name) => !folded.includes(fold(name)));
    return item && useCommand(item, on);
  }
  return [
    // This only draws the player back to a dark room. The light shows it on arrival, so `look` is never played.
    (room) => (room.isDark && hasLight ? 'look' : examineSomething(room)),
    ({ scenery, tried }) => (scenery.length > 0 ? useUntried(tried) : undefined),
    ({ isDark, tried }) => (isDark ? undefined : useUntried(tried)),
    ({ scenery }) => scenery.map(({ name, tried }) => useUntried(tried, name)).find(Boolean),
  ];
}

function experiment(knowledge: AdventureKnowledge, kinds: readonly Experiment[]): Move | undefined {
  for (const commandIn of kinds) {
    const found = nearestRoom(knowledge, (room) => commandIn(room) !== undefined, isUnlocked);
    if (found?.firstExit) return through(found.firstExit, `there is more to try in ${the(found.room.name)}`);
    const command = found && commandIn(found.room);
    if (command) return { command, reason: 'you have not tried it' };
  }
  return undefined;
}

function combineSomething(knowledge: AdventureKnowledge): Move | undefined {
  const [command] = untriedCombinations(knowledge);
  return command === undefined ? undefined : { command, reason: 'you have not tried them together' };
}

export function advise(knowledge: AdventureKnowledge): Advice {
  const isHere: Experiment = (room) => (room.id === knowledge.here.id ? examineSomething(room) : undefined);
  const move =
    collectOrFinish(knowledge, isUnlocked) ??
    experiment(knowledge, [isHere]) ??
    tryAnExit(knowledge, isUnlocked) ??
    combineSomething(knowledge) ??
    (knowledge.hasPuzzles ? experiment(knowledge, experiments(knowledge)) : undefined);
  return { command: move?.command ?? 'quit', reason: move?.reason ?? STRANDED };
}
