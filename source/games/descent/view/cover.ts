// The title screen's picture: the dragon, breathing fire.
import { drawing, playerHue } from '../../../engine/art.ts';
import type { Cover } from '../../../engine/cover.ts';
import { UNARMED_HERO } from './sprites.ts';
import { foeOfKind } from './things.ts';

export const cover: Cover = {
  miniature: drawing(`
    .............t..t.
    .........r..rtrt..
    .ccc.....rrrY.rrR.
    .css..o..w.rrrrrRd
    .css.oyyo...drrrRd
    .cccs.yYYYYyddrrRd
    .ccc.ooyo.w.rrrrRR
    .C.C..o...RRRttrrR
    .C.C.........ttrrR
    333333ororo3tttrrR
  `),
  figures: [
    { role: 'you', symbol: 'P', name: 'you', hue: playerHue(0), sprite: UNARMED_HERO },
    foeOfKind('brute'),
    foeOfKind('dragon'),
  ],
  hue: 'red',
};
