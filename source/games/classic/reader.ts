import { sum } from 'es-toolkit';
import { LIMITS } from '../../engine/limits.ts';
import type { MapFile, ReadResult } from '../../engine/maps.ts';
import {
  error,
  FILE_START,
  type FilePosition,
  isError,
  type Problem,
  ReadError,
  warning,
} from '../../engine/problem.ts';
import type { Point } from '../../engine/space.ts';
import { formatNumber, quote, withoutExtension } from '../../util/text.ts';
import { canWinFrom, canWinIn, regionsOf } from './regions.ts';
import type { ClassicMap } from './state.ts';

const NAME_LINE = /^name(?:\s*[:=]|\s|$)\s*(.*)$/i;
const WIN_LINE = /^win(?:\s*[:=]|\s|$|(?=[-\d]))\s*(.*)$/i;
const ONLY_TILES = /^[#.EGPBLHSA ]+$/i;
const MOST_STRAYS = 10;

interface Header {
  name: string | undefined;
  win: { readonly gold: number; readonly place: FilePosition } | undefined;
  /** The index of the grid's first line. */
  gridStart: number;
}

/** A win line and a row of tiles near the top. The other formats could have both, but they have braces too. */
export function looksLikeClassicMap(text: string): boolean {
  const lines = text
    .slice(0, 4000)
    .split('\n')
    .map((line) => line.trim());
  return (
    !text.includes('{') &&
    lines.some((line) => /^(win[\s:=]*)?\d+$/i.test(line)) &&
    lines.some((line) => /^[#.]/.test(line))
  );
}

function readHeader(lines: readonly string[]): Header {
  const header: Header = { name: undefined, win: undefined, gridStart: -1 };
  let title: string | undefined;
  let badWin: ReadError | undefined;
  for (const [index, raw] of lines.entries()) {
    const line = raw.trim();
    if (line === '') continue;
    if (/^[#.]/.test(line) || (header.win && ONLY_TILES.test(line))) {
      header.gridStart = index;
      break;
    }
    const name = NAME_LINE.exec(line)?.[1];
    const keyed = WIN_LINE.exec(line)?.[1];
    const win = keyed ?? (/^[-+]?\d[\d.,]*$/.test(line) && !header.win ? line : undefined);
    if (name !== undefined) header.name = name;
    else if (win === undefined) title = line;
    else {
      const place = { line: index + 1, column: raw.lastIndexOf(win) + 1 };
      if (/^\+?\d{1,9}$/.test(win)) header.win = { gold: Number(win), place };
      else {
        // "Win or die" may be a title, so this is only an error if no real win line follows.
        badWin ??= new ReadError(`win must be a whole number, 0 or more, not ${quote(win)}`, place);
        title = line;
      }
    }
  }
  if (badWin && !header.win) throw badWin;
  return { ...header, name: header.name ?? title };
}

function readGrid(
  lines: readonly string[],
  placeOf: (tile: Point) => FilePosition,
  problems: Problem[],
): Omit<ClassicMap, 'name' | 'win'> {
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  if (width > LIMITS.mapSide || lines.length > LIMITS.mapSide) {
    const side = formatNumber(LIMITS.mapSide);
    const size = `${formatNumber(width)} by ${formatNumber(lines.length)}`;
    throw new ReadError(
      `the grid is ${size} tiles, over the limit of ${side} by ${side}`,
      placeOf({ x: 0, y: 0 }),
    );
  }
  const humanStarts: Point[] = [];
  const botStarts: Point[] = [];
  const strays = new Set<string>();
  let warned = false;
  const rows = lines.map((line, y) =>
    line.padEnd(width).replace(/[^#.EG]/gu, (character, x: number) => {
      const tile = character.toUpperCase();
      if (tile === ' ' || tile === '\u00a0') return '#';
      if (tile === 'E' || tile === 'G') return tile;
      if (tile === 'P') humanStarts.push({ x, y });
      else if (tile === 'B') botStarts.push({ x, y });
      else if (/^[LHSA]$/.test(tile)) {
        if (!warned)
          problems.push(
            warning('L, H, S and A are items of an older dialect, read as floor', placeOf({ x, y })),
          );
        warned = true;
      } else if (!strays.has(character) && strays.size < MOST_STRAYS) {
        strays.add(character);
        const shown = character === '\t' ? 'a tab' : quote(character);
        problems.push(error(`${shown} is not a tile; use # . E G P B or a space`, placeOf({ x, y })));
      }
      return '.';
    }),
  );
  for (const [mark, starts, most] of [
    ['P', humanStarts, LIMITS.humans],
    ['B', botStarts, LIMITS.bots],
  ] as const) {
    const extra = starts[most];
    if (extra) problems.push(error(`there are more ${mark} marks than the limit of ${most}`, placeOf(extra)));
  }
  return { rows, humanStarts, botStarts };
}

function winnability(
  map: ClassicMap,
  winPlace: FilePosition,
  placeOf: (tile: Point) => FilePosition,
): Problem[] {
  const regions = regionsOf(map).all;
  const gold = sum(regions.map((region) => region.gold));
  const gridPlace = placeOf({ x: 0, y: 0 });
  const faults: Problem[] = [];
  if (!regions.some((region) => region.exits > 0))
    faults.push(error('the map has no exit; add an E', gridPlace));
  if (gold < map.win) {
    faults.push(
      error(`winning takes ${map.win} gold but the map has ${gold}; add G tiles or lower win`, winPlace),
    );
  }
  if (faults.length > 0) return faults;
  if (!regions.some((region) => canWinIn(region, map))) {
    return [
      error(`no part of the map has both an exit and ${map.win} gold; open a wall between them`, gridPlace),
    ];
  }
  const sealed = map.humanStarts.filter((start) => !canWinFrom(start, map));
  const report = sealed.length === map.humanStarts.length ? error : warning;
  return sealed.map((start) =>
    report('this P is walled off from the exit or the gold; move it', placeOf(start)),
  );
}

export function readClassicMap(file: MapFile): ReadResult<ClassicMap> {
  const lines = file.text.split('\n').map((line) => line.trimEnd());
  const { name, win, gridStart } = readHeader(lines);
  if (gridStart < 0)
    throw new ReadError('there is no grid; draw the map in rows of the tiles # . E G', FILE_START);
  if (!win) throw new ReadError('there is no win line; put one such as "win 2" above the grid', FILE_START);

  const grid = lines.slice(gridStart, lines.findLastIndex((line) => line !== '') + 1);
  // An empty line is a slip of the editor, not a wall across the map.
  const lineNumbers = grid.flatMap((line, index) => (line === '' ? [] : gridStart + index + 1));
  const placeOf = ({ x, y }: Point): FilePosition => ({ line: lineNumbers[y] ?? 1, column: x + 1 });

  const problems: Problem[] = [];
  const fileName = withoutExtension(file.name);
  if (!name) problems.push(warning(`the map has no name, so it is called ${quote(fileName)}`, FILE_START));
  const rows = grid.filter((line) => line !== '');
  const world = { name: name || fileName, win: win.gold, ...readGrid(rows, placeOf, problems) };
  if (!problems.some(isError)) problems.push(...winnability(world, win.place, placeOf));
  return problems.some(isError) ? { problems } : { world, problems };
}
