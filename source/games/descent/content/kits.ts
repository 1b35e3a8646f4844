// What a player starts with.
import type { RelicId } from '../rules/board.ts';

interface Kit {
  readonly about: string;
  readonly hearts: number;
  readonly relics: readonly RelicId[];
  /** Wins that it takes to open it in the menus. */
  readonly winsToOpen: number;
}

export const KIT_IDS = ['wanderer', 'warden', 'trickster'] as const;
export type KitId = (typeof KIT_IDS)[number];

export const KITS: Readonly<Record<KitId, Kit>> = {
  wanderer: {
    about: 'Three hearts, and Leap to get out of trouble.',
    hearts: 3,
    relics: ['leap'],
    winsToOpen: 0,
  },
  warden: {
    about: 'Four hearts, with Hook and Thorns.',
    hearts: 4,
    relics: ['hook', 'thorns'],
    winsToOpen: 1,
  },
  trickster: {
    about: 'Two hearts, with Swap and Sling.',
    hearts: 2,
    relics: ['swap', 'sling'],
    winsToOpen: 2,
  },
};
