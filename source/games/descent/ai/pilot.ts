// How the descent helps its player. The autopilot and `hint` are the expert.

import type { GamePilot } from '../../../engine/pilot.ts';
import { itemAt } from '../../../util/lists.ts';
import { refusalOf } from '../play/actions.ts';
import { commandFor, PHRASES } from '../play/commands.ts';
import { HEAL } from '../play/shrine.ts';
import { isPuzzle } from '../play/single-floor.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { PILOTS } from './pilots.ts';
import { actionsOf, caution } from './safety.ts';
import { discovery, explore, goTo, news, onward, routeTo, surprise, TRAVEL_PLACES, travel } from './walks.ts';

function completions({ board, seat, shrine }: DescentKnowledge): string[] {
  if (shrine) {
    const wares = [...itemAt(shrine.offers, seat).map(({ relic }) => relic), HEAL];
    return [...wares.map((name) => `BUY ${name.toUpperCase()}`), ...PHRASES];
  }
  const player = itemAt(board.players, seat);
  const uses = actionsOf(board, seat).filter(
    (action) => action.verb === 'use' && !refusalOf(board, player, action),
  );
  return [...uses.map(commandFor), ...PHRASES, ...TRAVEL_PLACES.map((place) => `travel ${place}`)];
}

export const pilot: GamePilot<DescentKnowledge> = {
  advise: PILOTS.expert,
  onward: (knowledge) =>
    isPuzzle(knowledge.world.single) ? { stop: 'a puzzle is yours to solve; try hint' } : onward(knowledge),
  goTo,
  explore,
  travel,
  routeTo,
  discovery,
  news,
  isSurprising: (before, after) => surprise(before, after) !== undefined,
  caution,
  completions,
};
