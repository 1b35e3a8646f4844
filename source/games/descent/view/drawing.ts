// The floor in plain text, as LOOK prints it.
import { chunk, range } from 'es-toolkit';
import { FOES } from '../content/foes.ts';
import { harmAt, threatsOn } from '../play/marks.ts';
import { type Board, foeAt, kegAt, playerAt, terrainAt } from '../rules/board.ts';
import { KEG, TERRAIN } from '../rules/terrain.ts';
import { TILE_COUNT, type TileId, WIDTH } from '../rules/tiles.ts';

const MARK = '!';

function pieceAt(board: Board, tile: TileId): string | undefined {
  const foe = foeAt(board, tile);
  if (foe) return FOES[foe.kind].symbol;
  if (playerAt(board, tile)) return 'P';
  if (kegAt(board, tile)) return KEG.symbol;
  if (tile === board.key) return 'K';
  if (tile === board.floor.exit) return 'E';
  return board.coins.includes(tile) ? '$' : undefined;
}

export function drawFloor(board: Board): string[] {
  const threats = threatsOn(board);
  const symbols = range(TILE_COUNT).map((tile) => {
    const { symbol, impassable, harmful } = terrainAt(board, tile);
    const showsMark = !impassable && !harmful && harmAt(board, tile, threats);
    return pieceAt(board, tile) ?? (showsMark ? MARK : symbol);
  });
  return chunk(symbols, WIDTH).map((row) => row.join(''));
}

const NAMES: ReadonlyMap<string, string> = new Map([
  ['P', 'player'],
  [MARK, 'marked'],
  ['K', 'key'],
  ['E', 'exit'],
  ['$', 'gold'],
  [KEG.symbol, 'keg'],
  ...Object.entries(FOES).map(([kind, { symbol }]) => [symbol, kind] as const),
  ...Object.values(TERRAIN).map(({ kind, symbol }) => [symbol, kind] as const),
]);

/** What each symbol in the drawing stands for. */
export function keyTo(board: Board): string {
  const drawn = drawFloor(board).join('');
  const entries = [...NAMES].filter(([symbol]) => drawn.includes(symbol));
  return `Symbols: ${entries.map(([symbol, name]) => `${symbol} ${name}`).join(', ')}.`;
}
