// The title screen's picture: gold in the lamplight, and a bot in the dark beyond.
import { drawing, playerHue } from '../../../engine/art.ts';
import type { Cover } from '../../../engine/cover.ts';
import { HERO } from '../../../grid/sprites.ts';
import { BOTS, COIN } from './things.ts';

export const cover: Cover = {
  miniature: drawing(`
    12222222211...r...
    22ccc222221...4...
    22css222221.mmmmm.
    22css2Y2221.mrmrm.
    2ccccsy2221.mmmmm.
    2sccc222221..333..
    22ccc222y21.m444m.
    22C2C22yYy1.m444m.
    22C2C2yyyoy..4.4..
    ttttttbbbbb3221111
  `),
  figures: [{ role: 'you', symbol: 'P', name: 'you', hue: playerHue(0), sprite: HERO }, BOTS.classic, COIN],
  hue: 'orange',
};
