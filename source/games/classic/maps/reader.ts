// Reads a classic map file, which is a header above a grid, and checks that the map can be won:
//
//     name Small Cave
//     win 1
//     #######
//     #P.G.E#
//     #######

import { sumBy } from 'es-toolkit';
import { LIMITS } from '../../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../../engine/maps.ts';
import {
  error,
  FILE_START,
  type FilePosition,
  isError,
  type Problem,
  ReadError,
  warning,
} from '../../../engine/problem.ts';
import type { Point } from '../../../engine/space.ts';
import { filledLines, type NumberedLine } from '../../../parsing/lines.ts';
import { formatNumber, quote, withoutExtension } from '../../../util/text.ts';
import { BOT_SYMBOL, type ClassicMap, EXIT, FLOOR, GOLD, HUMAN_SYMBOL, WALL } from '../rules/state.ts';
import { readHeader } from './header.ts';
import { canWinFrom, canWinIn, regionsOf } from './regions.ts';

/** Where in the file a tile was written. */
type Locator = (tile: Point) => FilePosition;

type Grid = Pick<ClassicMap, 'rows' | 'humanStarts' | 'botStarts'>;

/** Any character that cannot go into a row as it is, such as "P", "g" or a space. */
const NOT_A_PLAIN_TILE = /[^#.EG]/gu;
/** A space, and the no-break space of text copied from a web page. Both are read as wall. */
const BLANKS = [' ', '\u00a0'];
const OLD_ITEMS = ['L', 'H', 'S', 'A'];
/** Each unknown character is reported once, and no more than this many of them. */
const MAX_UNKNOWN_REPORTED = 10;

/** Reads the tiles, and the starts that are drawn on them. Short lines are filled out with wall, and case is ignored. */
function readGrid(lines: readonly NumberedLine[], locate: Locator): { grid: Grid; problems: Problem[] } {
  const width = lines.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  checkSize(width, lines.length, locate);

  const humanStarts: Point[] = [];
  const botStarts: Point[] = [];
  const problems: Problem[] = [];
  const unknown = new Set<string>();
  let hasOldItems = false;

  function readTile(character: string, at: Point): string {
    const letter = character.toUpperCase();
    if (BLANKS.includes(letter)) return WALL;
    if (letter === EXIT || letter === GOLD) return letter;
    if (letter === HUMAN_SYMBOL) {
      humanStarts.push(at);
    } else if (letter === BOT_SYMBOL) {
      botStarts.push(at);
    } else if (OLD_ITEMS.includes(letter)) {
      const message = 'L, H, S and A are items of an older dialect, read as floor';
      if (!hasOldItems) problems.push(warning(message, locate(at)));
      hasOldItems = true;
    } else if (!unknown.has(character) && unknown.size < MAX_UNKNOWN_REPORTED) {
      unknown.add(character);
      const shown = character === '\t' ? 'a tab' : quote(character);
      problems.push(error(`${shown} is not a tile; use # . E G P B or a space`, locate(at)));
    }
    return FLOOR;
  }

  function checkCount(mark: string, starts: readonly Point[], limit: number): void {
    const extra = starts[limit];
    if (extra) problems.push(error(`there are more ${mark} marks than the limit of ${limit}`, locate(extra)));
  }

  const rows = lines.map(({ text }, y) =>
    text.padEnd(width).replace(NOT_A_PLAIN_TILE, (character, x: number) => readTile(character, { x, y })),
  );
  checkCount(HUMAN_SYMBOL, humanStarts, LIMITS.humans);
  checkCount(BOT_SYMBOL, botStarts, LIMITS.bots);
  return { grid: { rows, humanStarts, botStarts }, problems };
}

function checkSize(width: number, height: number, locate: Locator): void {
  if (width <= LIMITS.mapSide && height <= LIMITS.mapSide) return;
  const side = formatNumber(LIMITS.mapSide);
  const size =
    height > LIMITS.mapSide
      ? `more than ${side} rows tall`
      : `${formatNumber(width)} by ${formatNumber(height)} tiles`;
  throw new ReadError(`the grid is ${size}, over the limit of ${side} by ${side}`, locate({ x: 0, y: 0 }));
}

export function readClassicMap(file: MapFile): ReadResult<ClassicMap> {
  // An empty line is a slip of the editor, not a wall across the map.
  const lines = filledLines(file.text);
  const { name, win, firstRow, warnings } = readHeader(lines);
  if (!firstRow) {
    throw new ReadError('there is no grid; draw the map in rows of the tiles # . E G', FILE_START);
  }
  if (!win) {
    const message = 'there is no win line; put one such as "win 2" above the grid';
    return { problems: [...warnings, error(message, FILE_START)] };
  }

  const rows = [firstRow];
  for (const row of lines) {
    rows.push(row);
    // One row too many is enough to refuse the map, however many more there are.
    if (rows.length > LIMITS.mapSide) break;
  }
  const locate: Locator = ({ x, y }) => ({ line: rows[y]?.number ?? 1, column: x + 1 });
  const { grid, problems } = readGrid(rows, locate);

  problems.unshift(...warnings);
  const fileName = withoutExtension(file.name);
  if (!name) problems.unshift(warning(`the map has no name, so it is called ${quote(fileName)}`, FILE_START));
  const world = { name: name || fileName, win: win.gold, ...grid };
  if (!problems.some(isError)) problems.push(...checkWinnable(world, win.position, locate));
  return problems.some(isError) ? { problems } : { world, problems };
}

/** Reports the most basic thing that is missing: an exit or gold, a way between them, or a way to them. */
function checkWinnable(map: ClassicMap, winPosition: FilePosition, locate: Locator): Problem[] {
  const regions = regionsOf(map).all;
  const gridPosition = locate({ x: 0, y: 0 });
  const gold = sumBy(regions, (region) => region.gold);
  const hasExit = regions.some((region) => region.exits > 0);

  const missing: Problem[] = [];
  if (!hasExit) missing.push(error('the map has no exit; add an E', gridPosition));
  if (gold < map.win) {
    const message = `winning takes ${map.win} gold but the map has ${gold}; add G tiles or lower win`;
    missing.push(error(message, winPosition));
  }
  if (missing.length > 0) return missing;

  if (!regions.some((region) => canWinIn(region, map))) {
    const message = `no part of the map has both an exit and ${map.win} gold; open a wall between them`;
    return [error(message, gridPosition)];
  }

  // One player who can win is enough for the whole party.
  const walledOff = map.humanStarts.filter((start) => !canWinFrom(start, map));
  const report = walledOff.length === map.humanStarts.length ? error : warning;
  return walledOff.map((start) =>
    report('this P is walled off from the exit or the gold; move it', locate(start)),
  );
}
