// Reads a map's grid into rows of plain tiles, and the starts that were marked on it.
import { LIMITS } from '../../../engine/limits.ts';
import { error, type FilePosition, type Problem, ReadError, warning } from '../../../engine/problem.ts';
import type { Point } from '../../../engine/space.ts';
import { formatNumber, quote } from '../../../util/text.ts';
import type { ClassicMap } from '../rules/state.ts';
import { BOT_MARK, EXIT, FLOOR, GOLD, HUMAN_MARK, WALL } from '../rules/tiles.ts';

/** Where in the file a tile was written. */
export type Locator = (tile: Point) => FilePosition;

type Grid = Pick<ClassicMap, 'rows' | 'humanStarts' | 'botStarts'>;

/** Any character that cannot go into a row as it is, such as "P", "g" or a space. */
const NOT_A_PLAIN_TILE = /[^#.EG]/gu;
/** A space, and the no-break space of text copied from a web page. Both are read as wall. */
const BLANKS = [' ', '\u00a0'];
const OLD_ITEMS = ['L', 'H', 'S', 'A'];
/** Each unknown character is reported once, and no more than this many of them. */
const MAX_UNKNOWN_REPORTED = 10;

/** Short lines are filled out with wall, and letters may be in either case. */
export function readGrid(lines: readonly string[], locate: Locator): { grid: Grid; problems: Problem[] } {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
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
    if (letter === HUMAN_MARK) {
      humanStarts.push(at);
    } else if (letter === BOT_MARK) {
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

  const rows = lines.map((line, y) =>
    line.padEnd(width).replace(NOT_A_PLAIN_TILE, (character, x: number) => readTile(character, { x, y })),
  );
  problems.push(
    ...checkMarkCount(HUMAN_MARK, humanStarts, LIMITS.humans, locate),
    ...checkMarkCount(BOT_MARK, botStarts, LIMITS.bots, locate),
  );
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

function checkMarkCount(mark: string, starts: readonly Point[], limit: number, locate: Locator): Problem[] {
  const firstExtra = starts[limit];
  if (!firstExtra) return [];
  return [error(`there are more ${mark} marks than the limit of ${limit}`, locate(firstExtra))];
}
