// The adventure's rules: one player walks from room to room, takes items and solves puzzles, and the villain
// never moves. Each verb is in verbs/, and this adds what follows from any of them.
import { invalidCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Outcome, Progress } from '../../../engine/rules.ts';
import { HOT_SEAT, type Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { know } from '../view/knowledge.ts';
import { inventoryLine, statusLines } from '../view/narration.ts';
import { PHRASES, parseCommand, thingsMeant } from './commands.ts';
import { canSee, countFound, endingAt, tideAt, tideNews, visibleExits } from './puzzles.ts';
import {
  type AdventureResult,
  type AdventureState,
  afterTurns,
  PLAYER,
  playerEvent,
  reply,
} from './state.ts';
import { get, leave } from './verbs/get.ts';
import { go, wait } from './verbs/go.ts';
import { examine, thingsAtHand, use } from './verbs/puzzles.ts';
import { hasPuzzles, itemCount, the, theVillain, villainName, type World } from './world.ts';

// How an adventure ends, and what is said of it.

const FAREWELL = 'Thanks for playing the game. Hope you enjoyed it.';

function winMessage(world: World): string {
  const { messages, win, goal, rooms, villain } = world;
  if (messages.win !== null) return messages.win;
  if (win === 'reach' && goal !== undefined)
    return `Congratulations! You have reached ${the(itemAt(rooms, goal).name)}!`;
  return `Congratulations! You have collected all items${villain ? ` and defeated ${theVillain(world)}` : ''}!`;
}

const loseMessage = ({ messages }: World): string => messages.lose ?? 'NOM NOM...GAME OVER!';

/** Adds the end of the game to the result of the command that brought it about. */
function endGame({ state, replies, events = [] }: AdventureResult, ending: 'won' | 'eaten'): AdventureResult {
  const { world, here } = state;
  const event: GameEvent =
    ending === 'won'
      ? playerEvent(state, 'win')
      : { kind: 'capture', actor: { foe: villainName(world) }, place: { room: here }, target: PLAYER };
  // The author's own last scene, if there is one, comes before the closing line.
  const texts =
    ending === 'won' ? [world.endings?.win, winMessage(world)] : [world.endings?.lose, loseMessage(world)];
  return {
    state: { ...state, ending },
    replies: [...replies, ...texts.flatMap((text) => text?.split('\n') ?? []), FAREWELL],
    events: [...events, event],
  };
}

export const quit = (state: AdventureState): AdventureResult => ({
  state: { ...afterTurns(state), ending: 'quit' },
  replies: [FAREWELL],
  events: [playerEvent(state, 'loss')],
});

function outcomeOf(state: AdventureState): Outcome | undefined {
  const { ending, world, here } = state;
  if (!ending) return undefined;
  const collected = `${countFound(state)} of ${itemCount(world)} items`;
  const room = the(itemAt(world.rooms, here).name);
  switch (ending) {
    case 'won':
      return { won: true, cause: 'won', story: winMessage(world), scores: [] };
    case 'quit': {
      const story = `You gave up in ${room}, with ${collected}.`;
      return { won: false, cause: 'gave up', story, scores: [] };
    }
    case 'eaten': {
      const story = `${loseMessage(world)} You met ${theVillain(world)} in ${room} with ${collected}.`;
      return { won: false, cause: 'met the villain too soon', story, scores: [] };
    }
  }
}

export const seatsToAct = ({ ending }: AdventureState): Seat[] => (ending ? [] : [PLAYER.seat]);

export const isCommand = (state: AdventureState, line: string): boolean =>
  parseCommand(line, visibleExits(state, state.here)).verb !== 'invalid';

function obey(state: AdventureState, line: string): AdventureResult {
  const { world, here, turns } = state;
  const command = parseCommand(line, visibleExits(state, here));
  const refuse = (): AdventureResult => reply(state, invalidCommand(line, PHRASES));
  switch (command.verb) {
    case 'go':
      return go(state, command.way);
    case 'get':
      return get(state, command.item);
    case 'leave':
      return leave(state);
    case 'examine':
      return examine(state, command.nouns);
    case 'use': {
      // A plain world has no uses, so only a line that names something there is worth more than the usual answer.
      const isStray =
        !hasPuzzles(world) &&
        thingsMeant(thingsAtHand(state), command.nouns.split(' on ')[0] ?? '').length === 0;
      return isStray ? refuse() : use(state, command.nouns);
    }
    case 'wait': {
      const tide = tideAt(world, turns);
      if (tide) return wait(state, tide);
      return hasPuzzles(world) ? reply(state, 'Nothing here changes with time.') : refuse();
    }
    case 'look':
      return reply(state, ...statusLines(know(state, HOT_SEAT)));
    case 'inventory': {
      const knowledge = know(state, HOT_SEAT);
      return reply(state, ...(hasPuzzles(world) ? [inventoryLine(knowledge)] : statusLines(knowledge)));
    }
    case 'again':
      // A session puts its last line in place of this word, if it has one.
      return reply(state, 'There is nothing to repeat yet.');
    case 'quit':
      return quit(state);
    case 'invalid':
      return refuse();
  }
}

/** Notes that a dark room has been seen by a light, so that the map may show what it holds. */
function withRoomLit(state: AdventureState): AdventureState {
  const { world, here, lit = [] } = state;
  const isNewlyLit = itemAt(world.rooms, here).dark && canSee(state, here) && !lit.includes(here);
  return isNewlyLit ? { ...state, lit: [...lit, here] } : state;
}

export function act(before: AdventureState, _seat: Seat, line: string): AdventureResult {
  const result = obey(before, line);
  if (result.state === before || result.state.ending) return result;
  const state = withRoomLit(result.state);
  const ending = endingAt(state, state.here);
  if (ending) return endGame({ ...result, state }, ending);
  return {
    ...result,
    state,
    replies: [...result.replies, ...tideNews(state.world, before.turns, state.turns)],
  };
}

export const progress = (state: AdventureState): Progress => ({
  turns: state.turns,
  gold: 0,
  mapName: state.world.title,
  outcome: outcomeOf(state),
});
