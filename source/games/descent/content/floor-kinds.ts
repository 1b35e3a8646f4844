// The kinds of floor, each with a character that can be named without its colours.
import type { FloorPlan } from '../maps/floor-plan.ts';
import { drawAisles, drawCavern, drawChasm, drawCloister, drawRooms, drawTombs } from '../maps/layouts.ts';
import type { FloorKindId } from '../rules/board.ts';
import type { TerrainKind } from '../rules/terrain.ts';

interface FloorKind {
  readonly name: string;
  /** Said on arriving. */
  readonly about: string;
  /** The terrain that is met here, besides the pits and kegs that every floor has. */
  readonly brings?: readonly TerrainKind[];
  /** Whether it is simple enough to be the first floor. */
  readonly opens?: boolean;
  readonly kegs: number;
  /** Left out for a floor that is not generated. */
  draw?(plan: FloorPlan): void;
}

export const FLOOR_KINDS: Readonly<Record<FloorKindId, FloorKind>> = {
  halls: {
    name: 'The Trapped Halls',
    about: 'Six rooms, and something sharp in each.',
    brings: ['spikes'],
    opens: true,
    kegs: 4,
    draw(plan) {
      drawRooms(plan);
      plan.scatter('pit', 12);
      plan.scatter('spikes', 10);
      plan.scatter('wall', 4);
    },
  },
  chasm: {
    name: 'The Chasm',
    about: 'Narrow bridges, and a long way down.',
    opens: true,
    kegs: 3,
    draw(plan) {
      drawChasm(plan);
      plan.scatter('wall', 10);
      plan.scatter('pit', 5);
    },
  },
  crypt: {
    name: 'The Flooded Crypt',
    about: 'Black water lies between the tombs.',
    brings: ['water'],
    kegs: 3,
    draw(plan) {
      drawTombs(plan);
      plan.patches('water', 6, 9);
      plan.scatter('pit', 9);
    },
  },
  store: {
    name: 'The Powder Store',
    about: 'Long aisles, and kegs everywhere.',
    kegs: 16,
    draw(plan) {
      drawAisles(plan);
      plan.scatter('pit', 7);
    },
  },
  cloister: {
    name: 'The Overgrown Cloister',
    about: 'The grass is as dry as tinder.',
    brings: ['grass', 'fire'],
    kegs: 7,
    draw(plan) {
      drawCloister(plan);
      plan.scatter('pit', 9);
      plan.patches('grass', 6, 20);
    },
  },
  cavern: {
    name: 'The Frozen Cavern',
    about: 'Sheets of ice, with crevasses at their edges.',
    brings: ['ice'],
    kegs: 3,
    draw(plan) {
      drawCavern(plan);
      plan.patches('pit', 6, 3);
      plan.patches('ice', 4, 26);
    },
  },
  lair: { name: "The Dragon's Lair", about: 'No blade will do. Bring the dungeon down on it.', kegs: 4 },
  lesson: { name: 'The Gatehouse', about: '', kegs: 0 },
};
