// `go`, and `wait`, which is for when the tide is in the way.
import { itemAt } from '../../../../util/lists.ts';
import { capitalise, formatList, misspellingOf, plural } from '../../../../util/text.ts';
import { goCommand } from '../commands.ts';
import { isShutByTide, obstacleAt, stepsThat, type TideReading, tideAt, visibleExits } from '../puzzles.ts';
import { type AdventureResult, type AdventureState, afterTurns, PLAYER, reply } from '../state.ts';
import { oppositeOf, WAYS } from '../ways.ts';
import { type Exit, the } from '../world.ts';

type Visited = AdventureState['visited'];

// These two return the same object if nothing is new, so that states go on sharing it.

const visitRoom = (visited: Visited, room: number): Visited =>
  room in visited ? visited : { ...visited, [room]: [] };

function learnExit(visited: Visited, room: number, exitIndex: number): Visited {
  const known = visited[room] ?? [];
  return known.includes(exitIndex) ? visited : { ...visited, [room]: [...known, exitIndex] };
}

/** What to tell a player who tried a way that this room does not have. */
function adviceOnWays(tried: string, exits: readonly Exit[]): string {
  const ways = exits.map(({ way }) => way);
  if (ways.length === 0) return 'There is no way out.';
  // "west" is close to "east", but whoever typed it meant it.
  const meant = WAYS.has(tried) ? undefined : misspellingOf(tried, ways);
  return meant
    ? `Did you mean ${goCommand(meant)}?`
    : `You can go ${formatList(ways.map(capitalise), 'or')}.`;
}

/** Why the player cannot take an exit of their room. It is empty if they can. */
export function whyBarred(state: AdventureState, exitIndex: number): string[] {
  const { world, here, turns } = state;
  const exit = itemAt(itemAt(world.rooms, here).exits, exitIndex);
  const { way, refusal, needs } = exit;
  const obstacle = obstacleAt(state, here, exitIndex);
  if (obstacle) return [refusal ?? `The way ${way} is ${obstacle === 'locked' ? 'locked' : 'shut'}.`];
  if (!isShutByTide(world, turns, exit)) return [];
  // Where it needs an item or had to be opened, the author's refusal is about that.
  const wasShut = stepsThat(itemAt(world.rooms, here), here, ({ opens }) => opens === exitIndex).length > 0;
  const ownWords = needs === undefined && !wasShut ? refusal : undefined;
  return [
    ownWords ?? `The way ${way} is open only at ${exit.tide} tide.`,
    `The tide turns in ${plural(tideAt(world, turns)?.turnsLeft ?? 0, 'turn')}: you could wait.`,
  ];
}

export function go(state: AdventureState, way: string): AdventureResult {
  const { world, here } = state;
  const exits = visibleExits(state, here);
  const exit = exits.find((each) => each.way === way);
  if (!exit) return reply(state, `Invalid Direction. ${adviceOnWays(way, exits)}`);
  const { to, index, needs } = exit;
  const refusals = whyBarred(state, index);
  if (refusals.length > 0) return reply(state, ...refusals);

  const destination = itemAt(world.rooms, to);
  let visited = visitRoom(learnExit(state.visited, here, index), to);
  // The player also learns the exit that they came in by, if it leads straight back.
  const opposite = oppositeOf(way);
  const backIndex = destination.exits.findIndex((each) => each.to === here && each.way === opposite);
  if (backIndex >= 0) visited = learnExit(visited, to, backIndex);

  const unlocks = needs !== undefined && !state.visited[here]?.includes(index);
  return {
    state: { ...afterTurns(state), here: to, visited, declined: false },
    replies: [
      ...(unlocks ? [`With ${the(needs)}, you can pass.`] : []),
      `You go ${way} to ${the(destination.name)}.`,
    ],
    events: [{ kind: 'move', actor: PLAYER, from: { room: here }, place: { room: to } }],
  };
}

/** Nothing but the tide changes with time, so one `wait` lasts until that turns. */
export const wait = (state: AdventureState, { turnsLeft }: TideReading): AdventureResult => ({
  state: afterTurns(state, turnsLeft),
  replies: [`You wait ${plural(turnsLeft, 'turn')}.`],
});
