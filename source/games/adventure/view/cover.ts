// The title screen's picture: a castle under the moon.
import { drawing } from '../../../engine/art.ts';
import type { Cover } from '../../../engine/cover.ts';
import { ITEM, PLAYER, VILLAIN } from './things.ts';

export const cover: Cover = {
  miniature: drawing(`
    nnnnnnnnrrnnnnnYYn
    nwnnnnnn4nnnnnnYYn
    nnnnnnnmmm4nwnnnnn
    nnmn4nnmyy4nnmn4nn
    nnmm4nnmmm4nnmm4nn
    nnmy4n4mmm44nmy4nw
    nnmm443333334mm4nn
    nnmm4443bb344mm4nn
    GGmm4443oo344mm4GG
    GgGGGGGttttGGGGGgG
  `),
  figures: [PLAYER, VILLAIN, ITEM],
  hue: 'blue',
};
