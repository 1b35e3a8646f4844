// The adventure's rules: one player walks from room to room, takes items and solves puzzles, and the villain
// never moves. Each verb is in verbs/, and this adds what follows from any of them.
import { invalidCommand } from '../../../engine/commands.ts';
import type { Progress } from '../../../engine/rules.ts';
import { HOT_SEAT, type Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { know } from '../view/knowledge.ts';
import { inventoryLine, statusLines } from '../view/narration.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { endGame, outcomeOf, quit } from './endings.ts';
import { thingsMeant } from './nouns.ts';
import { canSee, endingAt, visibleExits } from './puzzles.ts';
import { type AdventureResult, PLAYER, reply } from './results.ts';
import type { AdventureState } from './state.ts';
import { tideAt, tideNews } from './tide.ts';
import { examine, thingsAtHand } from './verbs/examine.ts';
import { get, leave } from './verbs/get.ts';
import { go, wait } from './verbs/go.ts';
import { use } from './verbs/use.ts';
import { hasPuzzles } from './world.ts';

export const seatsToAct = ({ ending }: AdventureState): Seat[] => (ending ? [] : [PLAYER.seat]);

function obey(state: AdventureState, line: string): AdventureResult {
  const { world, here, turns } = state;
  const command = parseCommand(line, visibleExits(state, here));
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
      return isStray ? reply(state, invalidCommand(line, PHRASES)) : use(state, command.nouns);
    }
    case 'wait': {
      const tide = tideAt(world, turns);
      if (tide) return wait(state, tide);
      return reply(
        state,
        hasPuzzles(world) ? 'Nothing here changes with time.' : invalidCommand(line, PHRASES),
      );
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
      return reply(state, invalidCommand(line, PHRASES));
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
