// Finds the way among the rooms that the player knows.
import { goCommand } from '../rules/commands.ts';
import type { AdventureKnowledge, KnownExit, KnownRoom } from '../view/knowledge.ts';

/** Which exits a search may take. */
export type MayPass = (exit: KnownExit) => boolean;

/** The tide is no bar to a plan, as one can wait for it. */
export const isUnlocked: MayPass = ({ barrier }) => barrier !== 'locked';

/** A walk leaves it to the player to take a key through its door for the first time. */
export const isNoPuzzle: MayPass = (exit) =>
  isUnlocked(exit) && (exit.key === undefined || exit.to !== undefined);

export const isSafeAndUntried = ({ to, leadsToVillain }: KnownExit): boolean =>
  to === undefined && !leadsToVillain;

export interface FoundRoom {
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
export const exitToward = (
  knowledge: AdventureKnowledge,
  isGoal: (exit: KnownExit) => boolean,
  mayPass: MayPass,
): KnownExit | undefined =>
  preferringDryWays(mayPass, (allowed) => {
    const isWanted = (exit: KnownExit): boolean => isGoal(exit) && allowed(exit);
    const found = search(knowledge, ({ exits }) => exits.some(isWanted), allowed);
    return found?.firstExit ?? found?.room.exits.find(isWanted);
  });

/** Taking an exit may have to begin with waiting for the tide. */
export const commandThrough = ({ way, barrier }: KnownExit): string =>
  barrier === 'tide' ? 'wait' : goCommand(way);
