// What a player starts with.
import type { RelicId } from '../rules/board.ts';

interface Kit {
  readonly about: string;
  readonly hearts: number;
  readonly relics: readonly RelicId[];
  /** The feats, over all runs, that open it in the menus. */
  readonly featsToOpen: number;
  /** So many wins open it too. */
  readonly winsToOpen: number;
}

export const KIT_IDS = ['wanderer', 'warden', 'trickster', 'sapper', 'dervish'] as const;
export type KitId = (typeof KIT_IDS)[number];

export const KITS: Readonly<Record<KitId, Kit>> = {
  wanderer: {
    about: 'Four hearts, and Leap to get out of trouble.',
    hearts: 4,
    relics: ['leap'],
    featsToOpen: 0,
    winsToOpen: 0,
  },
  warden: {
    about: 'Four hearts, with Hook, Thorns and Bloodlust: drag them in.',
    hearts: 4,
    relics: ['hook', 'thorns', 'bloodlust'],
    featsToOpen: 2,
    winsToOpen: 1,
  },
  trickster: {
    about: 'Three hearts, with Swap and Sling: let them hit each other.',
    hearts: 3,
    relics: ['swap', 'sling'],
    featsToOpen: 5,
    winsToOpen: 2,
  },
  sapper: {
    about: 'Four hearts, with Bomb and Apron: stand in your own blast.',
    hearts: 4,
    relics: ['bomb', 'apron'],
    featsToOpen: 9,
    winsToOpen: 3,
  },
  dervish: {
    about: 'Three hearts, with Dash and Stomp: run into the crowd.',
    hearts: 3,
    relics: ['dash', 'stomp'],
    featsToOpen: 14,
    winsToOpen: 4,
  },
};
