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
import { filledLines } from '../../../parsing/lines.ts';
import { quote, withoutExtension } from '../../../util/text.ts';
import type { ClassicMap } from '../rules/state.ts';
import { type Locator, readGrid } from './grid.ts';
import { readHeader } from './header.ts';
import { canWinFrom, canWinIn, regionsOf } from './regions.ts';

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
  const { grid, problems } = readGrid(
    rows.map(({ text }) => text),
    locate,
  );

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
