import { invalidCommand } from '../../engine/commands.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Outcome, Progress, Result } from '../../engine/rules.ts';
import { HOT_SEAT, type Seat } from '../../engine/viewer.ts';
import { itemAt } from '../../util/lists.ts';
import { capitalise, foldText, formatList, misspellingOf, quote } from '../../util/text.ts';
import { goCommand, PHRASES, parseCommand } from './commands.ts';
import { know } from './knowledge.ts';
import { statusLines } from './narration.ts';
import { WAYS } from './ways.ts';
import { type AdventureState, itemCount, itemsIn, the, type World } from './world.ts';

type AdventureResult = Result<AdventureState>;

const FAREWELL = 'Thanks for playing the game. Hope you enjoyed it.';

export const startAdventure = (world: World): AdventureState => ({
  world,
  here: world.start,
  visited: { [world.start]: [] },
  carried: [],
  declined: false,
  turns: 0,
  ending: null,
});

const PLAYER = { seat: 0 } as const;

const playerEvent = ({ here }: AdventureState, kind: GameEvent['kind']): GameEvent => ({
  kind,
  actor: PLAYER,
  place: { room: here },
});

const victory = ({ messages, villain }: World): string =>
  messages.win ?? `Congratulations! You have collected all items and defeated ${the(villain.name)}!`;

const defeat = ({ messages }: World): string => messages.lose ?? 'NOM NOM...GAME OVER!';

const refuse = (state: AdventureState, reply: string): AdventureResult => ({ state, replies: [reply] });

const hasEverything = ({ world, carried }: AdventureState): boolean => carried.length === itemCount(world);

function finish({ state, replies, events = [] }: AdventureResult, won: boolean): AdventureResult {
  const capture = {
    ...playerEvent(state, 'capture'),
    actor: { foe: state.world.villain.name },
    target: PLAYER,
  };
  const last = won ? victory(state.world) : defeat(state.world);
  return {
    state: { ...state, ending: won ? 'won' : 'eaten' },
    replies: [...replies, ...last.split('\n'), FAREWELL],
    events: [...events, won ? playerEvent(state, 'win') : capture],
  };
}

function learnExit(
  visited: AdventureState['visited'],
  room: number,
  exit: number,
): AdventureState['visited'] {
  const known = visited[room];
  if (known && (exit < 0 || known.includes(exit))) return visited;
  return { ...visited, [room]: [...(known ?? []), ...(exit < 0 ? [] : [exit])] };
}

function go(state: AdventureState, way: string): AdventureResult {
  const { world, here } = state;
  const { exits } = itemAt(world.rooms, here);
  const index = exits.findIndex((exit) => exit.way === way);
  const to = exits[index]?.to;
  if (to === undefined) {
    const ways = exits.map((exit) => exit.way);
    const meant = WAYS.has(way) ? undefined : misspellingOf(way, ways);
    const options =
      ways.length > 0 ? `You can go ${formatList(ways.map(capitalise), 'or')}.` : 'There is no way out.';
    return refuse(state, `Invalid Direction. ${meant ? `Did you mean ${goCommand(meant)}?` : options}`);
  }
  const there = itemAt(world.rooms, to);
  const wayBack = there.exits.findIndex((exit) => exit.to === here && exit.way === WAYS.get(way)?.opposite);
  const visited = learnExit(learnExit(state.visited, here, index), to, wayBack);
  const moved: AdventureResult = {
    state: { ...state, here: to, visited, declined: false, turns: state.turns + 1 },
    replies: [`You go ${way} to ${the(there.name)}.`],
    events: [{ kind: 'move', actor: PLAYER, from: { room: here }, place: { room: to } }],
  };
  return to === world.villain.room ? finish(moved, hasEverything(state)) : moved;
}

function get(state: AdventureState, typed: string): AdventureResult {
  const lying = itemsIn(state, state.here);
  const wanted = typed.replace(/^['"‘“](.*)['"’”]$/, '$1').trim();
  const bare = wanted.replace(/^(the|an?) /, '');
  const exact = [typed, wanted].flatMap((text) => lying.filter(({ name }) => foldText(name) === text));
  const matches = exact.length > 0 ? exact : lying.filter(({ name }) => foldText(name).includes(bare));
  const [match] = matches;
  const names = (items: typeof lying): string[] => items.map(({ name }) => the(name));
  if (lying.length === 0)
    return refuse(state, `Can't get ${wanted ? quote(wanted) : 'anything'}: there is nothing here.`);
  if (!match)
    return refuse(state, `Can't get ${quote(wanted)}: you see only ${formatList(names(lying), 'and')}.`);
  if (exact.length === 0 && wanted !== '' && matches.length > 1) {
    return refuse(state, `Can't get ${quote(wanted)}: do you mean ${formatList(names(matches), 'or')}?`);
  }
  const carried = [...state.carried, { room: state.here, item: match.item }];
  const taken: AdventureResult = {
    state: { ...state, carried, turns: state.turns + 1 },
    replies: [`You take ${the(match.name)}.`],
    events: [playerEvent(state, 'item')],
  };
  return state.world.win === 'collect' && hasEverything(taken.state) ? finish(taken, true) : taken;
}

export const seatsToAct = ({ ending }: AdventureState): Seat[] => (ending ? [] : [PLAYER.seat]);

export function act(state: AdventureState, _seat: Seat, line: string): AdventureResult {
  const command = parseCommand(
    line,
    itemAt(state.world.rooms, state.here).exits.map(({ way }) => way),
  );
  switch (command.verb) {
    case 'go':
      return go(state, command.way);
    case 'get':
      return get(state, command.item);
    case 'leave': {
      const names = itemsIn(state, state.here).map(({ name }) => the(name));
      if (names.length === 0) return refuse(state, 'There is nothing here to leave.');
      const declined = state.declined ? state : { ...state, declined: true, turns: state.turns + 1 };
      return { state: declined, replies: [`You leave ${formatList(names, 'and')}.`] };
    }
    case 'look':
      return { state, replies: statusLines(know(state, HOT_SEAT)) };
    case 'quit':
      return {
        state: { ...state, ending: 'quit', turns: state.turns + 1 },
        replies: [FAREWELL],
        events: [playerEvent(state, 'loss')],
      };
    case 'invalid':
      return refuse(state, invalidCommand(line, PHRASES));
  }
}

function outcomeOf({ ending, world, carried, here }: AdventureState): Outcome | undefined {
  const haul = `${carried.length} of ${itemCount(world)} items`;
  const room = the(itemAt(world.rooms, here).name);
  if (ending === 'won') return { won: true, cause: 'won', story: victory(world), scores: [] };
  if (ending === 'quit')
    return { won: false, cause: 'gave up', story: `You gave up in ${room}, with ${haul}.`, scores: [] };
  const story = `${defeat(world)} You met ${the(world.villain.name)} in ${room} with ${haul}.`;
  return ending ? { won: false, cause: 'met the villain too soon', story, scores: [] } : undefined;
}

export const progress = (state: AdventureState): Progress => ({
  turns: state.turns,
  gold: 0,
  mapName: state.world.title,
  outcome: outcomeOf(state),
});
