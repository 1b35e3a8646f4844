import type { Game } from '../engine/game.ts';
import { adventure } from './adventure/game.ts';
import { classic } from './classic/game.ts';
import { crawler } from './crawler/game.ts';
import { descent } from './descent/game.ts';

export const GAMES: readonly [Game, ...Game[]] = [classic, crawler, adventure, descent];

export const [DEFAULT_GAME] = GAMES;
