// The autopilot. It knows no more than the player, so it solves puzzles as a patient one would: by examining
// everything, and then by trying everything.
import type { Advice } from '../../../engine/pilot.ts';
import { foldText } from '../../../util/text.ts';
import { canBeTyped, examineCommand, getCommand, useCommand } from '../rules/commands.ts';
import { the } from '../rules/world.ts';
import {
  type AdventureKnowledge,
  canFaceVillain,
  isReady,
  type KnownExit,
  type KnownRoom,
} from '../view/knowledge.ts';
import {
  commandThrough,
  exitToward,
  isSafeAndUntried,
  isUnlocked,
  type MayPass,
  nearestRoom,
} from './paths.ts';

/** Advice, and the exit that it is about if it is to move. */
export interface Move extends Advice {
  readonly exit?: KnownExit;
}

export const STRANDED = 'you are stranded, with no way to the rest';

const through = (exit: KnownExit | undefined, reason: string): Move | undefined =>
  exit && { command: commandThrough(exit), reason, exit };

/** Takes what lies about, and then goes to where the game is won, if it can be. */
export function collectOrFinish(knowledge: AdventureKnowledge, mayPass: MayPass): Move | undefined {
  const { here, goal, theVillain } = knowledge;
  const [item] = here.items;
  if (item !== undefined) return { command: getCommand(item), reason: `you need ${the(item)}` };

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
  function useUntried(tried: readonly string[], on?: string): string | undefined {
    const folded = tried.map(foldText);
    const item = items.find((name) => !folded.includes(foldText(name)));
    return item && useCommand(item, on);
  }
  return [
    // To come back with a light is enough, so this command is never played.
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

export function advise(knowledge: AdventureKnowledge): Advice {
  const isHere: Experiment = (room) => (room.id === knowledge.here.id ? examineSomething(room) : undefined);
  const { command, reason } = collectOrFinish(knowledge, isUnlocked) ??
    experiment(knowledge, [isHere]) ??
    tryAnExit(knowledge, isUnlocked) ??
    (knowledge.hasPuzzles ? experiment(knowledge, experiments(knowledge)) : undefined) ?? {
      command: 'quit',
      reason: STRANDED,
    };
  return { command, reason };
}
