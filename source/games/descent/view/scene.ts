// The floor as tiles to draw.
import type { Tile as SceneTile, Thing, TileScene } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { foeAt, kegAt, terrainAt } from '../rules/board.ts';
import { harmAt, threatsOn } from '../rules/marks.ts';
import { HEIGHT, pointOf, type Tile, tileOf, WIDTH } from '../rules/tiles.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { COIN, EXIT, foeThing, KEY, kegThing, LOCKED_EXIT, terrainThing, tokenFor } from './things.ts';

function thingAt(knowledge: DescentKnowledge, tile: Tile): Thing | undefined {
  const { board } = knowledge;
  const seat = board.players.findIndex(({ at }) => at === tile);
  const foe = foeAt(board, tile);
  const keg = kegAt(board, tile);
  if (seat >= 0) return tokenFor(knowledge, seat);
  if (foe) return foeThing(foe);
  if (keg) return kegThing(keg);
  if (tile === board.key) return KEY;
  if (tile === board.floor.exit) return board.key === null ? EXIT : LOCKED_EXIT;
  if (board.coins.includes(tile)) return COIN;
  const { kind } = terrainAt(board, tile);
  return kind === 'floor' || kind === 'wall' ? undefined : terrainThing(kind);
}

export function sceneOf(knowledge: DescentKnowledge): TileScene {
  const { board, seat, depth } = knowledge;
  const threats = threatsOn(board);

  function tileAt(x: number, y: number): SceneTile | undefined {
    if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) return undefined;
    const tile = tileOf({ x, y });
    if (terrainAt(board, tile).solid) return { terrain: 'wall', light: 0.7, thing: thingAt(knowledge, tile) };
    const cause = harmAt(board, tile, threats);
    return {
      terrain: 'floor',
      light: 0.7,
      thing: thingAt(knowledge, tile),
      attackers: cause && [{ name: cause, at: { x, y } }],
    };
  }

  return {
    kind: 'tiles',
    width: WIDTH,
    height: HEIGHT,
    focus: pointOf(itemAt(board.players, seat).at),
    depth,
    tileAt,
  };
}
