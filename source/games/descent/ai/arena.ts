// What `dod arena descent` can be flown by, and what it counts.
import { difference, uniq } from 'es-toolkit';
import type { Arena, Tallies } from '../../../engine/arena.ts';
import { KITS } from '../content/kits.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import type { DescentState } from '../rules/state.ts';
import type { DescentKnowledge } from '../view/knowledge.ts';
import { PILOTS } from './pilots.ts';

function tally({ damage, kills, ending, depth, board, kit }: DescentState): Tallies {
  const floor = depth === LAIR_DEPTH ? 'lair' : `floor ${depth}`;
  const held = uniq(board.players.flatMap(({ relics }) => relics));
  return {
    counts: {
      damageByCause: damage,
      killsByCause: kills,
      deathsByFloor: ending?.kind === 'died' ? { [floor]: 1 } : {},
    },
    traits: { winsByRelic: difference(held, KITS[kit].relics) },
  };
}

export const arena: Arena<DescentState, DescentKnowledge> = { pilots: PILOTS, autopilot: 'expert', tally };
