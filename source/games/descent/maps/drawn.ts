// Makes a floor from a drawing, as a floor file or a dealt puzzle has it.

import { escapeRegExp } from 'es-toolkit';
import { createFoe, FOES } from '../content/foes.ts';
import { CAPTIVE } from '../content/goals.ts';
import { windUpAll } from '../play/round.ts';
import type { Deal } from '../play/set-up.ts';
import { setUp } from '../play/set-up.ts';
import type { FloorKindId, GoalId, RelicId } from '../rules/board.ts';
import { type Board, FOE_KINDS } from '../rules/board.ts';
import { KEG, TERRAIN } from '../rules/terrain.ts';
import { type TileId, WIDTH } from '../rules/tiles.ts';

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

/** A marked tile with nothing on it. A drawing may hold it, as plain floor. */
export const MARK = '!';

const USUAL_HEARTS = 3;

/** Far enough off that a drawn floor never collapses, and nothing arrives. */
const NEVER = 999;

const TERRAIN_SYMBOLS = Object.values(TERRAIN).map(({ symbol }) => symbol);
/** Any symbol but the terrain's. */
const PIECE = new RegExp(`[^${escapeRegExp(TERRAIN_SYMBOLS.join(''))}]`, 'g');

/** The tiles of some rows, as a board keeps them. */
export const tilesOfRows = (rows: readonly string[]): string =>
  rows.map((row) => row.padEnd(WIDTH, TERRAIN.wall.symbol)).join('');

/** The drawing includes its outer wall. Its goal follows from what it holds. */
export function dealDrawing(rows: readonly string[], awake: boolean): Deal {
  const drawn = tilesOfRows(rows).replaceAll(' ', TERRAIN.wall.symbol);
  const pieces = [...drawn.matchAll(PIECE)];
  const all = (wanted: string): TileId[] =>
    pieces.filter(([symbol]) => symbol === wanted).map(({ index }) => index);
  const one = (wanted: string): TileId | null => all(wanted)[0] ?? null;
  const foes = pieces.flatMap(({ 0: symbol, index }) =>
    FOE_KINDS.filter((kind) => FOES[kind].symbol === symbol).map((kind) => createFoe(kind, index, !awake)),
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
    tiles: drawn.replace(PIECE, TERRAIN.floor.symbol),
    foes,
    kegs: all(SYMBOLS.keg).map((at) => ({ at, lit: false })),
    coins: all(SYMBOLS.gold),
    key,
    goalPiece,
    nextArrival: NEVER,
    start: one(SYMBOLS.player) ?? 0,
  };
}

/** What a floor file says besides its drawing. */
interface Terms {
  readonly goal: GoalId;
  readonly killsLeft?: number;
  readonly kind: FloorKindId;
  readonly turns: number | undefined;
  readonly hearts?: number | undefined;
  readonly relics: RelicId[];
}

/** A drawing as it begins, with one player, and the foes awake and wound up. */
export function openingOf(rows: readonly string[], terms: Terms): Board {
  const { goal, killsLeft, kind, turns, hearts = USUAL_HEARTS, relics } = terms;
  const deal = dealDrawing(rows, true);
  const holdUntil = goal === 'captive' ? (turns ?? CAPTIVE.rounds) : null;
  const hero = { name: 'Player', hearts, maxHearts: hearts, retired: false, relics };
  const board = setUp({ ...deal, floor: { ...deal.floor, kind, goal, holdUntil } }, [hero], 0);
  windUpAll(board);
  return killsLeft === undefined ? board : { ...board, tally: { ...board.tally, killsLeft } };
}
