// The adventure's rules: one player walks from room to room, takes items and solves puzzles, and the villain
// never moves. Each verb is in verbs/, and this adds what follows from any of them.

import type { GameEvent } from '../../../engine/events.ts';
import type { Outcome, Progress, Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { answerTo, obey } from './obey.ts';
import { isQuit, splitLine } from './parser/grammar.ts';
import type { Scope } from './parser/nouns.ts';
import { thingsAtHand } from './parser/nouns.ts';
import { canSee, countFound, endingAt, tideNews } from './puzzles.ts';
import type { Question } from './state.ts';
import { type AdventureResult, type AdventureState, afterTurns, PLAYER, playerEvent } from './state.ts';
import { itemCount, the, theVillain, villainName, type World } from './world.ts';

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

/** Notes that a dark room has been seen by a light, so that the map may show what it holds. */
function withRoomLit(state: AdventureState): AdventureState {
  const { world, here, lit = [] } = state;
  const isNewlyLit = itemAt(world.rooms, here).dark && canSee(state, here) && !lit.includes(here);
  return isNewlyLit ? { ...state, lit: [...lit, here] } : state;
}

/** Adds what follows from any command: a room lit, the end of the game, or the turn of the tide. */
function withConsequences(before: AdventureState, result: AdventureResult): AdventureResult {
  if (result.state === before) return result;
  const state = withRoomLit(result.state);
  const ending = endingAt(state, state.here);
  if (ending) return endGame({ ...result, state }, ending);
  return {
    ...result,
    state,
    replies: [...result.replies, ...tideNews(state.world, before.turns, state.turns)],
  };
}

/** What the next command may refer to. It is kept out of the state, so that a mere look is no step to undo. */
interface Context {
  readonly recent: Scope['recent'];
  readonly question?: Question | undefined;
}

/** How many commands back a pronoun may reach. */
const MOST_RECALLED = 6;

export function act(
  before: AdventureState,
  _seat: Seat,
  line: string,
  { recent, question: asked }: Context = { recent: [] },
): Result<AdventureState> {
  if (isQuit(line)) return quit(before);
  const scope = { state: before, recent };
  const command = (asked && answerTo(asked, line, scope)) ?? line;
  const { named = [], found = [], question, ...result } = withConsequences(before, obey(scope, command));
  const mentions = [found, named, ...recent].filter((names) => names.length > 0);
  const context: Context = { recent: mentions.slice(0, MOST_RECALLED), question };
  return { context, ...result };
}

/** Only a line's first sentence counts. It may be no more than the answer to a question. */
export function isCommand(state: AdventureState, line: string, context?: Context): boolean {
  const [first] = splitLine(line, () => thingsAtHand(state).map(({ name }) => name));
  return !act(state, PLAYER.seat, first, context).isInvalid;
}

export const progress = (state: AdventureState): Progress => ({
  turns: state.turns,
  gold: 0,
  mapName: state.world.title,
  outcome: outcomeOf(state),
});
