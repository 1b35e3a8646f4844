// The adventure's rules: one player walks from room to room and takes items, and the villain never moves.
import { invalidCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Outcome, Progress, Result } from '../../../engine/rules.ts';
import { HOT_SEAT, type Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, foldText, formatList, misspellingOf, quote } from '../../../util/text.ts';
import { know } from '../view/knowledge.ts';
import { statusLines } from '../view/narration.ts';
import { goCommand, PHRASES, parseCommand } from './commands.ts';
import { hasEverything, itemsIn, type RoomItem } from './puzzles.ts';
import type { AdventureState } from './state.ts';
import { oppositeOf, WAYS } from './ways.ts';
import { itemCount, type Room, the, villainName, type World } from './world.ts';

type AdventureResult = Result<AdventureState>;
type Visited = AdventureState['visited'];

const PLAYER = { seat: 0 } as const;
const FAREWELL = 'Thanks for playing the game. Hope you enjoyed it.';

/** Text in straight or curly quotation marks, as the instructions suggest: `'sword'`. */
const QUOTED = /^['"‘“](.*)['"’”]$/;
/** The "the ", "a " or "an " before a name. */
const LEADING_ARTICLE = /^(the|an?) /;

const winMessage = (world: World): string =>
  world.messages.win ??
  `Congratulations! You have collected all items and defeated ${the(villainName(world))}!`;

const loseMessage = ({ messages }: World): string => messages.lose ?? 'NOM NOM...GAME OVER!';

function listItems(items: readonly RoomItem[], conjunction: 'and' | 'or'): string {
  const names = items.map(({ name }) => the(name));
  return formatList(names, conjunction);
}

const playerEvent = ({ here }: AdventureState, kind: GameEvent['kind']): GameEvent => ({
  kind,
  actor: PLAYER,
  place: { room: here },
});

const refuse = (state: AdventureState, reply: string): AdventureResult => ({ state, replies: [reply] });

/** Adds the end of the game to the result of the command that brought it about. */
function endGame({ state, replies, events = [] }: AdventureResult, ending: 'won' | 'eaten'): AdventureResult {
  const { world, here } = state;
  const message = ending === 'won' ? winMessage(world) : loseMessage(world);
  const event: GameEvent =
    ending === 'won'
      ? playerEvent(state, 'win')
      : { kind: 'capture', actor: { foe: villainName(world) }, place: { room: here }, target: PLAYER };
  return {
    state: { ...state, ending },
    replies: [...replies, ...message.split('\n'), FAREWELL],
    events: [...events, event],
  };
}

// These two return the same object if nothing is new, so that states go on sharing it.

const visitRoom = (visited: Visited, room: number): Visited =>
  room in visited ? visited : { ...visited, [room]: [] };

function learnExit(visited: Visited, room: number, exitIndex: number): Visited {
  const known = visited[room] ?? [];
  return known.includes(exitIndex) ? visited : { ...visited, [room]: [...known, exitIndex] };
}

/** What to tell a player who tried a way that this room does not have. */
function adviceOnWays(tried: string, { exits }: Room): string {
  const ways = exits.map(({ way }) => way);
  if (ways.length === 0) return 'There is no way out.';
  // "west" is close to "east", but whoever typed it meant it.
  const meant = WAYS.has(tried) ? undefined : misspellingOf(tried, ways);
  return meant
    ? `Did you mean ${goCommand(meant)}?`
    : `You can go ${formatList(ways.map(capitalise), 'or')}.`;
}

function go(state: AdventureState, way: string): AdventureResult {
  const { world, here } = state;
  const room = itemAt(world.rooms, here);
  const exitIndex = room.exits.findIndex((exit) => exit.way === way);
  if (exitIndex < 0) return refuse(state, `Invalid Direction. ${adviceOnWays(way, room)}`);

  const { to } = itemAt(room.exits, exitIndex);
  const destination = itemAt(world.rooms, to);
  let visited = visitRoom(learnExit(state.visited, here, exitIndex), to);
  // The player also learns the exit that they came in by, if it leads straight back.
  const opposite = oppositeOf(way);
  const backIndex = destination.exits.findIndex((exit) => exit.to === here && exit.way === opposite);
  if (backIndex >= 0) visited = learnExit(visited, to, backIndex);

  const moved: AdventureResult = {
    state: { ...state, here: to, visited, declined: false, turns: state.turns + 1 },
    replies: [`You go ${way} to ${the(destination.name)}.`],
    events: [{ kind: 'move', actor: PLAYER, from: { room: here }, place: { room: to } }],
  };
  if (to !== world.villain?.room) return moved;
  return endGame(moved, hasEverything(state) ? 'won' : 'eaten');
}

/** The item that a player means: by its whole name, by a part that only it has, or with no name, the first. */
function chooseItem(items: readonly RoomItem[], typed: string): RoomItem | { readonly refusal: string } {
  const wanted = typed.replace(QUOTED, '$1').trim();
  if (items.length === 0) {
    return { refusal: `Can't get ${wanted ? quote(wanted) : 'anything'}: there is nothing here.` };
  }
  const named = (text: string): RoomItem | undefined => items.find(({ name }) => foldText(name) === text);
  // The quotation marks may be part of the name.
  const exact = named(typed) ?? named(wanted);
  if (exact) return exact;
  if (wanted === '') return itemAt(items, 0);

  const part = wanted.replace(LEADING_ARTICLE, '');
  const matches = items.filter(({ name }) => foldText(name).includes(part));
  if (matches.length === 1) return itemAt(matches, 0);
  const reason =
    matches.length === 0
      ? `you see only ${listItems(items, 'and')}.`
      : `do you mean ${listItems(matches, 'or')}?`;
  return { refusal: `Can't get ${quote(wanted)}: ${reason}` };
}

function get(state: AdventureState, typed: string): AdventureResult {
  const choice = chooseItem(itemsIn(state, state.here), typed);
  if ('refusal' in choice) return refuse(state, choice.refusal);
  const carried = [...state.carried, { room: state.here, item: choice.index }];
  const taken: AdventureResult = {
    state: { ...state, carried, turns: state.turns + 1 },
    replies: [`You take ${the(choice.name)}.`],
    events: [playerEvent(state, 'item')],
  };
  const wins = state.world.win === 'collect' && hasEverything(taken.state);
  return wins ? endGame(taken, 'won') : taken;
}

function leave(state: AdventureState): AdventureResult {
  const items = itemsIn(state, state.here);
  if (items.length === 0) return refuse(state, 'There is nothing here to leave.');
  return {
    state: state.declined ? state : { ...state, declined: true, turns: state.turns + 1 },
    replies: [`You leave ${listItems(items, 'and')}.`],
  };
}

export const quit = (state: AdventureState): AdventureResult => ({
  state: { ...state, ending: 'quit', turns: state.turns + 1 },
  replies: [FAREWELL],
  events: [playerEvent(state, 'loss')],
});

export const seatsToAct = ({ ending }: AdventureState): Seat[] => (ending ? [] : [PLAYER.seat]);

export function act(state: AdventureState, _seat: Seat, line: string): AdventureResult {
  const command = parseCommand(line, itemAt(state.world.rooms, state.here).exits);
  switch (command.verb) {
    case 'go':
      return go(state, command.way);
    case 'get':
      return get(state, command.item);
    case 'leave':
      return leave(state);
    case 'look':
      return { state, replies: statusLines(know(state, HOT_SEAT)) };
    case 'quit':
      return quit(state);
    case 'invalid':
      return refuse(state, invalidCommand(line, PHRASES));
  }
}

function outcomeOf({ ending, world, carried, here }: AdventureState): Outcome | undefined {
  if (!ending) return undefined;
  const collected = `${carried.length} of ${itemCount(world)} items`;
  const room = the(itemAt(world.rooms, here).name);
  switch (ending) {
    case 'won':
      return { won: true, cause: 'won', story: winMessage(world), scores: [] };
    case 'quit':
      return {
        won: false,
        cause: 'gave up',
        story: `You gave up in ${room}, with ${collected}.`,
        scores: [],
      };
    case 'eaten': {
      const story = `${loseMessage(world)} You met ${the(villainName(world))} in ${room} with ${collected}.`;
      return { won: false, cause: 'met the villain too soon', story, scores: [] };
    }
  }
}

export const progress = (state: AdventureState): Progress => ({
  turns: state.turns,
  gold: 0,
  mapName: state.world.title,
  outcome: outcomeOf(state),
});
