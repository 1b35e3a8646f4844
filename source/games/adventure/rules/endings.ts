// How an adventure ends, and what is said of it.
import type { GameEvent } from '../../../engine/events.ts';
import type { Outcome } from '../../../engine/rules.ts';
import { itemAt } from '../../../util/lists.ts';
import { countFound } from './puzzles.ts';
import { type AdventureResult, afterTurns, PLAYER, playerEvent } from './results.ts';
import type { AdventureState } from './state.ts';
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

/** The author's own last scene, if there is one, and then the closing line. */
const lastWords = (world: World, ending: 'won' | 'eaten'): string[] =>
  (ending === 'won'
    ? [world.endings?.win, winMessage(world)]
    : [world.endings?.lose, loseMessage(world)]
  ).filter((text) => text !== undefined);

/** Adds the end of the game to the result of the command that brought it about. */
export function endGame(
  { state, replies, events = [] }: AdventureResult,
  ending: 'won' | 'eaten',
): AdventureResult {
  const { world, here } = state;
  const event: GameEvent =
    ending === 'won'
      ? playerEvent(state, 'win')
      : { kind: 'capture', actor: { foe: villainName(world) }, place: { room: here }, target: PLAYER };
  return {
    state: { ...state, ending },
    replies: [...replies, ...lastWords(world, ending).flatMap((text) => text.split('\n')), FAREWELL],
    events: [...events, event],
  };
}

export const quit = (state: AdventureState): AdventureResult => ({
  state: { ...afterTurns(state), ending: 'quit' },
  replies: [FAREWELL],
  events: [playerEvent(state, 'loss')],
});

export function outcomeOf(state: AdventureState): Outcome | undefined {
  const { ending, world, here } = state;
  if (!ending) return undefined;
  const collected = `${countFound(state)} of ${itemCount(world)} items`;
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
      const story = `${loseMessage(world)} You met ${theVillain(world)} in ${room} with ${collected}.`;
      return { won: false, cause: 'met the villain too soon', story, scores: [] };
    }
  }
}
