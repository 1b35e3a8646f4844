// The floor in plain text, as LOOK prints it.

import { range } from 'es-toolkit';
import { FOES } from '../content/foes.ts';
import { MARK, SYMBOLS } from '../maps/drawn.ts';
import { harmAt, threatsOn } from '../play/marks.ts';
import { type Board, foeAt, kegAt, playerAt, terrainAt } from '../rules/board.ts';
import { TERRAIN } from '../rules/terrain.ts';
import { type TileId, tileOf } from '../rules/tiles.ts';

function pieceAt(board: Board, tile: TileId): string | undefined {
  const foe = foeAt(board, tile);
  if (foe) return foe.hasKey ? FOES[foe.kind].symbol.toLowerCase() : FOES[foe.kind].symbol;
  if (playerAt(board, tile)) return SYMBOLS.player;
  if (kegAt(board, tile)) return SYMBOLS.keg;
  if (tile === board.goalPiece?.at) return SYMBOLS[board.goalPiece.kind];
  if (tile === board.key) return SYMBOLS.key;
  if (tile === board.floor.exit) return SYMBOLS.exit;
  if (tile === board.floor.plate) return SYMBOLS.plate;
  return board.coins.includes(tile) ? SYMBOLS.gold : undefined;
}

export function drawFloor(board: Board): string[] {
  const threats = threatsOn(board);
  function symbolAt(tile: TileId): string {
    const { symbol, impassable, harmful } = terrainAt(board, tile);
    const showsMark = !impassable && !harmful && harmAt(board, tile, threats);
    return pieceAt(board, tile) ?? (showsMark ? MARK : symbol);
  }
  const { width, height } = board.floor;
  return range(height).map((y) =>
    range(width)
      .map((x) => symbolAt(tileOf({ x, y })))
      .join(''),
  );
}

const NAMES: ReadonlyMap<string, string> = new Map([
  [SYMBOLS.player, 'player'],
  [MARK, 'marked'],
  ...Object.entries(SYMBOLS).map(([name, symbol]) => [symbol, name] as const),
  ...Object.entries(FOES).flatMap(([kind, { symbol }]) => [
    [symbol, kind] as const,
    [symbol.toLowerCase(), `${kind} keybearer`] as const,
  ]),
  ...Object.values(TERRAIN).map(({ kind, symbol }) => [symbol, kind] as const),
]);

/** What each symbol in the drawing stands for. */
export function keyTo(board: Board): string {
  const drawn = drawFloor(board).join('');
  const entries = [...NAMES].filter(([symbol]) => drawn.includes(symbol));
  return `Symbols: ${entries.map(([symbol, name]) => `${symbol} ${name}`).join(', ')}.`;
}
