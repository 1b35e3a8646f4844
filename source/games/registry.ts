import type { Game } from '../engine/game.ts';
import type { MapFile } from '../engine/maps.ts';
import { adventure } from './adventure/game.ts';
import { classic } from './classic/game.ts';
import { crawler } from './crawler/game.ts';

export const GAMES: readonly [Game, ...Game[]] = [classic, crawler, adventure];

export const [DEFAULT_GAME] = GAMES;

/** Whose format a file is in: told by its content, else by its extension. */
export const gameOfFile = ({ name, text }: MapFile): Game | undefined =>
  GAMES.find(({ maps }) => maps.recognises(text)) ??
  GAMES.find(({ maps }) => maps.extensions.some((extension) => name.toLowerCase().endsWith(extension)));
