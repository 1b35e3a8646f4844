// `go` by any name for an exit, `go back`, and `wait`, which is for when the tide is in the way.

import { itemAt } from '../../../../util/lists.ts';
import { capitalise, formatList, misspellingOf, plural } from '../../../../util/text.ts';
import { goCommand } from '../commands.ts';
import { theThing } from '../names.ts';
import type { Sentence } from '../parser/grammar.ts';
import { bareWord, PREPOSITIONS } from '../parser/grammar.ts';
import { bareNoun, thingsCalled } from '../parser/nouns.ts';
import {
  endingAt,
  isShutByTide,
  obstacleAt,
  stepsThat,
  type TideReading,
  tideAt,
  visibleExits,
} from '../puzzles.ts';
import { type AdventureResult, type AdventureState, afterTurns, PLAYER, refuse, reply } from '../state.ts';
import { oppositeOf, WAYS, wayNamed } from '../ways.ts';
import { type Exit, itemNamed, the, theVillain } from '../world.ts';

type VisibleExit = ReturnType<typeof visibleExits>[number];
type Visited = AdventureState['visited'];

// These two return the same object if nothing is new, so that states go on sharing it.

const visitRoom = (visited: Visited, room: number): Visited =>
  room in visited ? visited : { ...visited, [room]: [] };

function learnExit(visited: Visited, room: number, exitIndex: number): Visited {
  const known = visited[room] ?? [];
  return known.includes(exitIndex) ? visited : { ...visited, [room]: [...known, exitIndex] };
}

function listWays(exits: readonly Exit[]): string {
  const ways = exits.map(({ way }) => capitalise(way));
  return ways.length === 0 ? 'There is no way out.' : `You can go ${formatList(ways, 'or')}.`;
}

/** What to tell a player who tried a way that this room does not have. */
function adviceOnWays(tried: string, exits: readonly Exit[]): string {
  const ways = exits.map(({ way }) => way);
  // "west" is close to "east", but whoever typed it meant it.
  const meant = WAYS.has(tried) ? undefined : misspellingOf(tried, ways);
  return meant ? `Did you mean ${goCommand(meant)}?` : listWays(exits);
}

/** Why the player cannot take an exit of their room. It is empty if they can. */
function whyBarred(state: AdventureState, exitIndex: number): string[] {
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
  if (!exit) return refuse(state, `Invalid Direction. ${adviceOnWays(way, exits)}`);
  const { to, index, needs } = exit;
  const refusals = whyBarred(state, index);
  if (refusals.length > 0) return refuse(state, ...refusals);

  const destination = itemAt(world.rooms, to);
  let visited = visitRoom(learnExit(state.visited, here, index), to);
  // The player also learns the exit that they came in by, if it leads straight back.
  const opposite = oppositeOf(way);
  const backIndex = destination.exits.findIndex((each) => each.to === here && each.way === opposite);
  if (backIndex >= 0) visited = learnExit(visited, to, backIndex);

  const unlocks = needs !== undefined && !state.visited[here]?.includes(index);
  return {
    state: { ...afterTurns(state), here: to, from: here, visited, declined: false },
    replies: [
      ...(unlocks ? [`With ${theThing(itemNamed(world, needs))}, you can pass.`] : []),
      `You go ${way} to ${the(destination.name)}.`,
    ],
    events: [{ kind: 'move', actor: PLAYER, from: { room: here }, place: { room: to } }],
  };
}

export const waysOut = (state: AdventureState): string => listWays(visibleExits(state, state.here));

/** The screen asks before a fatal move only if its way is named outright, so any other wording of one is refused. */
function goSafely(state: AdventureState, { way, to, index }: VisibleExit): AdventureResult {
  if (endingAt(state, to) !== 'eaten' || whyBarred(state, index).length > 0) return go(state, way);
  return refuse(
    state,
    `${capitalise(theVillain(state.world))} is in there. If you mean it, say ${goCommand(way)}.`,
  );
}

export function goBack(state: AdventureState): AdventureResult {
  const { world, here, from } = state;
  if (from === undefined) return refuse(state, `You have no steps to retrace. ${waysOut(state)}`);
  const exits = visibleExits(state, here).filter(({ to }) => to === from);
  const exit = exits.find(({ index }) => whyBarred(state, index).length === 0) ?? exits[0];
  if (exit) return go(state, exit.way);
  return refuse(state, `No way leads back to ${the(itemAt(world.rooms, from).name)}. ${waysOut(state)}`);
}

/** Takes the exit that the author calls "out", or else the only one. */
export function goOut(state: AdventureState): AdventureResult {
  const exits = visibleExits(state, state.here);
  const exit =
    exits.find(({ aliases }) => aliases?.includes('out')) ?? (exits.length === 1 ? exits[0] : undefined);
  return exit ? goSafely(state, exit) : refuse(state, `Which way? ${waysOut(state)}`);
}

/** What players call an exit: "door", "the gate", "north door". */
const DOOR = /^(?:the )?(?:(\S+) )?(?:door|doorway|gate|lock|exit|way)$/;

export const isDoor = (typed: string): boolean => DOOR.test(typed);

/** The index of the exit that a noun means: by its way, or as "door" if only one is barred. */
export function exitMeant(state: AdventureState, typed: string): number | undefined {
  const exits = visibleExits(state, state.here);
  const door = DOOR.exec(typed);
  const word = door?.[1] ?? typed;
  const named = exits.find(({ way }) => way === word || way === wayNamed(word));
  if (named || !door) return named?.index;
  const locks = exits.filter(({ index, needs }) => needs !== undefined || whyBarred(state, index).length > 0);
  return locks.length === 1 ? locks[0]?.index : undefined;
}

export function describeExit(state: AdventureState, index: number): AdventureResult {
  const refusals = whyBarred(state, index);
  const { way } = itemAt(itemAt(state.world.rooms, state.here).exits, index);
  return reply(state, ...(refusals.length > 0 ? refusals : [`Nothing stops you: go ${way}.`]));
}

/** The ways that some verbs imply. */
const IMPLIED = new Map(Object.entries({ climb: 'up', ascend: 'up', descend: 'down', enter: 'in' }));

/**
 * Takes the exit that a sentence means: by its way, an alias, or the room beyond it. Undefined if it means none.
 * If it names a thing, as "go down well" does, its prepositions are not taken for ways.
 */
export function goToward(
  state: AdventureState,
  { word, rest }: Pick<Sentence, 'word' | 'rest'>,
  namesThing: boolean,
): AdventureResult | undefined {
  const exits = visibleExits(state, state.here);
  const places = exits.map((exit) => ({ ...exit, name: itemAt(state.world.rooms, exit.to).name }));
  const words = rest.split(' ').map(bareWord).filter(Boolean);
  const isPreposition = (each: string): boolean => PREPOSITIONS.has(each);
  const nouns = words
    .map((each) => (isPreposition(each) ? ',' : each))
    .join(' ')
    .split(',')
    .map((noun) => noun.trim())
    .filter(Boolean);
  const particles = namesThing ? [] : [...words.filter(isPreposition), ...word.split(' ').slice(1)];
  const byWord = (typed: string): VisibleExit[] =>
    exits.filter(
      ({ way, aliases = [] }) =>
        [way, ...aliases].includes(typed) ||
        [way, ...aliases].includes(wayNamed(typed) ?? (typed === 'inside' ? 'in' : '')),
    );
  const byNoun = (typed: string): VisibleExit[] => {
    const direct = byWord(bareNoun(typed));
    if (direct.length > 0) return direct;
    const called = thingsCalled(places, typed);
    return called.length > 0 || !isDoor(typed)
      ? called
      : exits.filter(({ index }) => exits.length === 1 || index === exitMeant(state, typed));
  };
  const readings = [
    ...nouns.map(byNoun),
    // "back" and "behind" are south only when they stand alone.
    ...particles.filter((each) => each !== 'back' && each !== 'behind').map(byWord),
    ...(nouns.length === 0 && !word.endsWith('back')
      ? [byWord(word), byWord(IMPLIED.get(word) ?? word)]
      : []),
  ];
  const [exit, ...others] = readings.find((found) => found.length > 0) ?? [];
  if (others.length > 0) return refuse(state, `Which way? ${listWays([...(exit ? [exit] : []), ...others])}`);
  return exit && goSafely(state, exit);
}

/** Nothing but the tide changes with time, so one `wait` lasts until that turns. */
export const wait = (state: AdventureState, { turnsLeft }: TideReading): AdventureResult => ({
  state: afterTurns(state, turnsLeft),
  replies: [`You wait ${plural(turnsLeft, 'turn')}.`],
});
