// Makes a floor from a drawing. The lessons are drawn, and so are the tests.

import { createFoe, FOES } from '../content/foes.ts';
import { CAPTIVE } from '../content/goals.ts';
import { type Board, FOE_KINDS } from '../rules/board.ts';
import { KEG, TERRAIN } from '../rules/terrain.ts';
import { type TileId, WIDTH } from '../rules/tiles.ts';

/** A floor as it is dealt, before anyone is on it. */
export interface Deal
  extends Pick<Board, 'floor' | 'tiles' | 'foes' | 'kegs' | 'coins' | 'key' | 'goalPiece' | 'nextArrival'> {
  /** The party starts on and around this tile. */
  readonly start: TileId;
}

/** What LOOK prints, and a drawing holds, besides the terrain's symbols and the foes' letters. */
export const SYMBOLS = {
  player: 'P',
  exit: 'E',
  key: 'K',
  gold: '$',
  idol: 'I',
  plate: '+',
  captive: '@',
  keg: KEG.symbol,
} as const;

/** Far enough off that a drawn floor never collapses, and nothing arrives. */
const NEVER = 999;

/** The tiles of some rows, as a board keeps them. */
export const tilesOfRows = (rows: readonly string[]): string =>
  rows.map((row) => row.padEnd(WIDTH, TERRAIN.wall.symbol)).join('');

/** The drawing includes its outer wall. Its goal follows from what it holds. */
export function dealDrawing(rows: readonly string[], awake: boolean): Deal {
  const drawn = [...tilesOfRows(rows).replaceAll(' ', TERRAIN.wall.symbol)];
  const all = (wanted: string): TileId[] => drawn.flatMap((symbol, at) => (symbol === wanted ? at : []));
  const one = (wanted: string): TileId | null => all(wanted)[0] ?? null;
  const isTerrain = (symbol: string): boolean =>
    Object.values(TERRAIN).some((terrain) => terrain.symbol === symbol);
  const foes = drawn.flatMap((symbol, at) =>
    FOE_KINDS.filter((kind) => FOES[kind].symbol === symbol).map((kind) => createFoe(kind, at, !awake)),
  );
  const [goalPiece = null] = (['idol', 'captive'] as const).flatMap((kind) =>
    all(SYMBOLS[kind]).map((at) => ({ kind, at, hearts: CAPTIVE.hearts })),
  );
  const boss = foes.find(({ kind }) => FOES[kind].boss);
  const key = one(SYMBOLS.key);
  return {
    floor: {
      kind: 'lesson',
      goal: goalPiece?.kind ?? (boss ? 'boss' : key === null ? 'exit' : 'key'),
      feat: null,
      prize: null,
      curses: [],
      width: Math.max(...rows.map((row) => row.length)),
      height: rows.length,
      exit: one(SYMBOLS.exit),
      plate: one(SYMBOLS.plate),
      holdUntil: goalPiece?.kind === 'captive' ? CAPTIVE.rounds : null,
      collapseAt: NEVER,
      wakeDistance: 1,
      arrivalKinds: [],
      arrivalInterval: NEVER,
      arrivalSize: 0,
      arrivalSteps: [2, 2],
      mostFoes: 14,
      bossHearts: boss?.hearts ?? 0,
      kegPads: [],
    },
    tiles: drawn.map((symbol) => (isTerrain(symbol) ? symbol : TERRAIN.floor.symbol)).join(''),
    foes,
    kegs: all(SYMBOLS.keg).map((at) => ({ at, lit: false })),
    coins: all(SYMBOLS.gold),
    key,
    goalPiece,
    nextArrival: NEVER,
    start: one(SYMBOLS.player) ?? 0,
  };
}
