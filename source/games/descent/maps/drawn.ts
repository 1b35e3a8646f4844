// Makes a floor from a drawing, set in the middle of solid rock. The lessons are drawn, and so are the tests.
import { createFoe, FOES } from '../content/foes.ts';
import { FOE_KINDS } from '../rules/board.ts';
import { KEG, TERRAIN } from '../rules/terrain.ts';
import { HEIGHT, TILE_COUNT, type TileId, tileOf, WIDTH } from '../rules/tiles.ts';
import type { Deal } from './deal.ts';

/** Far enough off that a drawn floor never collapses, and nothing arrives. */
const NEVER = 999;

/** Besides the terrain's symbols and the foes' letters: `P` start, `E` exit, `K` key, `$` coin and `0` keg. */
export function dealDrawing(rows: readonly string[], awake: boolean): Deal {
  const left = Math.floor((WIDTH - (rows[0]?.length ?? 0)) / 2);
  const top = Math.floor((HEIGHT - rows.length) / 2);
  const cells = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ symbol, at: tileOf({ x: left + x, y: top + y }) })),
  );
  const tilesOf = (wanted: string): TileId[] =>
    cells.filter(({ symbol }) => symbol === wanted).map(({ at }) => at);

  const tiles: string[] = new Array(TILE_COUNT).fill(TERRAIN.wall.symbol);
  for (const { symbol, at } of cells) {
    const isTerrain = Object.values(TERRAIN).some((terrain) => terrain.symbol === symbol);
    if (symbol !== ' ') tiles[at] = isTerrain ? symbol : TERRAIN.floor.symbol;
  }
  const foes = cells.flatMap(({ symbol, at }) =>
    FOE_KINDS.filter((kind) => FOES[kind].symbol === symbol).map((kind) => createFoe(kind, at, !awake)),
  );
  return {
    floor: {
      kind: 'lesson',
      exit: tilesOf('E')[0] ?? null,
      collapseAt: NEVER,
      wakeDistance: 1,
      arrivalKinds: [],
      slowInterval: NEVER,
      fastInterval: NEVER,
      arrivalSize: 0,
      kegPads: [],
    },
    tiles: tiles.join(''),
    foes,
    kegs: tilesOf(KEG.symbol).map((at) => ({ at, lit: false })),
    coins: tilesOf('$'),
    key: tilesOf('K')[0] ?? null,
    nextArrival: NEVER,
    start: tilesOf('P')[0] ?? 0,
  };
}
