// The title screen's picture: two friends, the key and the exit.
import { drawing, playerHue } from '../../../engine/art.ts';
import type { Cover } from '../../../engine/cover.ts';
import { HERO } from '../../../grid/sprites.ts';
import { KEY, monsterKindThing } from './things.ts';

export const cover: Cover = {
  miniature: drawing(`
    111111111111111111
    111111111Yyy114441
    1ppp1ccc1y1y14btb4
    1pss1css1yyy14btb4
    1pss1css11y114btb4
    1ppp1ccc11yy14bty4
    1pps1ccs11y114btb4
    1P1P1C1C11yy14btb4
    1P1P1C1C111114btb4
    GGgGGGgGGGGgGGGGgG
  `),
  figures: [
    { role: 'you', symbol: 'P', name: 'you', hue: playerHue(0), sprite: HERO },
    monsterKindThing('zombie'),
    KEY,
  ],
  hue: 'green',
};
