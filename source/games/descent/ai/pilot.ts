// How the descent helps its player. The autopilot and `hint` are the expert.

import type { GamePilot } from '../../../engine/pilot.ts';
import { itemAt } from '../../../util/lists.ts';
import { commandFor, PHRASES } from '../play/commands.ts';
import { HEAL } from '../play/shrine.ts';
import { isPuzzle } from '../play/single-floor.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { PILOTS } from './pilots.ts';
import { caution } from './safety.ts';
import { possibleActions } from './turns.ts';
import { discovery, explore, goTo, news, onward, routeTo, surprise, TRAVEL_PLACES, travel } from './walks.ts';

function completions({ board, seat, shrine }: DescentKnowledge): string[] {
  if (shrine) {
    const wares = [...itemAt(shrine.offers, seat).map(({ relic }) => relic), HEAL];
    return [...wares.map((name) => `BUY ${name.toUpperCase()}`), ...PHRASES];
  }
  const uses = possibleActions(board, itemAt(board.players, seat)).filter(({ verb }) => verb === 'use');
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
