// The floor as tiles to draw: its ground, what stands on it, and whose marks lie where.

import { range, uniq } from 'es-toolkit';
import memoizeOne from 'memoize-one';
import type { Rect } from '../../../engine/space.ts';
import type {
  Attacker,
  AttackKind,
  Feature,
  Landscape,
  Thing,
  Tile,
  TileScene,
} from '../../../engine/view.ts';
import { appendTo, itemAt, memoizeWeak } from '../../../util/lists.ts';
import { bossOn } from '../content/foes.ts';
import { groundHarmAt, isCavingIn, isImmune, type Marking, threatsOn } from '../play/marks.ts';
import type { Floor } from '../rules/board.ts';
import { type Board, type FloorKindId, foeAt, isCollapsing, isCursed, terrainAt } from '../rules/board.ts';
import { featuresIn, terrainIn } from '../rules/terrain.ts';
import { columnOf, pointOf, rowOf, SQUARE, TILE_COUNT, type TileId, tileOf } from '../rules/tiles.ts';
import type { DescentKnowledge } from './knowledge.ts';
import {
  COIN,
  EXIT,
  foeOfKind,
  foeThing,
  KEY,
  kegThing,
  LOCKED_EXIT,
  PLATE,
  pieceThing,
  tokenFor,
} from './things.ts';

/** There is no fog, so all is lit alike. */
const LIGHT = 0.8;

interface Ground {
  readonly bareTiles: readonly Tile[];
  readonly harmfulTiles: readonly TileId[];
  /** The open ground, and the wall round it. */
  readonly bounds: Rect;
  readonly features: readonly Feature[];
}

/** Whether a tile is wall with only wall all round it. */
const isBuried = (tiles: string, tile: TileId): boolean =>
  SQUARE.every((offset) => terrainIn(tiles, tile + offset).solid);

function bareTile(tiles: string, tile: TileId): Tile {
  const { kind, rule } = terrainIn(tiles, tile);
  return {
    terrain: isBuried(tiles, tile) ? 'rock' : kind,
    rule: kind === 'floor' ? undefined : rule,
    light: LIGHT,
  };
}

function boundsOf(tiles: string): Rect {
  const open = range(TILE_COUNT).filter((tile) => !terrainIn(tiles, tile).solid);
  const [columns, rows] = [open.map(columnOf), open.map(rowOf)];
  const [x, y] = [Math.min(...columns) - 1, Math.min(...rows) - 1];
  return { x, y, width: Math.max(...columns) + 2 - x, height: Math.max(...rows) + 2 - y };
}

const groundIn = (tiles: string): Ground => ({
  bareTiles: range(TILE_COUNT).map((tile) => bareTile(tiles, tile)),
  harmfulTiles: range(TILE_COUNT).filter((tile) => terrainIn(tiles, tile).harmful),
  bounds: boundsOf(tiles),
  features: featuresIn(tiles).map(({ kind }) => kind),
});

/** A server shows many floors in turn, so each has a cache of its own. */
const cacheFor = memoizeWeak((_floor: Floor) => memoizeOne(groundIn));

const groundOf = ({ floor, tiles }: Board): Ground => cacheFor(floor)(tiles);

const LANDSCAPES: Readonly<Record<FloorKindId, Landscape>> = {
  halls: 'halls',
  chasm: 'chasm',
  crypt: 'crypt',
  store: 'cellar',
  cloister: 'garden',
  cavern: 'glacier',
  lair: 'volcano',
  forge: 'volcano',
  lesson: 'halls',
};

/** What is on each tile, topmost first. */
function thingsByTile(knowledge: DescentKnowledge): Map<TileId, Thing[]> {
  const { players, foes, kegs, key, floor, coins, goalPiece } = knowledge.board;
  const things = new Map<TileId, Thing[]>();
  for (const [seat, { at, retired }] of players.entries())
    if (!retired) appendTo(things, at, tokenFor(knowledge, seat));
  for (const foe of foes) appendTo(things, foe.at, foeThing(foe));
  for (const keg of kegs) appendTo(things, keg.at, kegThing(keg));
  if (goalPiece) appendTo(things, goalPiece.at, pieceThing(goalPiece));
  if (floor.plate !== null) appendTo(things, floor.plate, PLATE);
  if (key !== null) appendTo(things, key, KEY);
  if (floor.exit !== null) appendTo(things, floor.exit, key === null ? EXIT : LOCKED_EXIT);
  for (const at of coins) appendTo(things, at, COIN);
  return things;
}

function ownerOf(board: Board, { kind, cause, at }: Marking): Attacker {
  if (cause === 'arrival') {
    const arrival = board.arrivals.find((each) => each.at === at);
    const thing = arrival && foeOfKind(arrival.kind);
    return { name: `arriving ${thing?.name ?? 'foe'}`, at: pointOf(at), kind: 'arrival', thing };
  }
  const foe = foeAt(board, at);
  return { name: cause, at: pointOf(at), kind, heading: foe && foeThing(foe).heading };
}

function attackersByTile(board: Board): Map<TileId, Attacker[]> {
  const attackers = new Map<TileId, Attacker[]>();
  for (const threat of threatsOn(board)) {
    const owner = ownerOf(board, threat);
    for (const tile of uniq(threat.tiles)) appendTo(attackers, tile, owner);
  }
  return attackers;
}

/** The marks that have no owner. */
function hazardsAt(board: Board, tile: TileId): Attacker[] {
  const at = pointOf(tile);
  const name = groundHarmAt(board, tile);
  const ground: Attacker[] = name ? [{ name, at, kind: 'ground' }] : [];
  if (!isCavingIn(board, tile)) return ground;
  return [...ground, { name: isCollapsing(board) ? 'collapse' : 'closing wall', at, kind: 'collapse' }];
}

const mayCaveIn = (board: Board): boolean => isCollapsing(board) || isCursed(board, 'closing');

/** Kinds are listed whether or not one is marked now, so that the legend holds still. */
function attacksOn(board: Board): AttackKind[] {
  const collapse: AttackKind[] = mayCaveIn(board) ? ['collapse'] : [];
  const arrival: AttackKind[] = board.floor.arrivalKinds.length > 0 ? ['arrival'] : [];
  return [...collapse, 'bite', 'blow', ...arrival];
}

export function sceneOf(knowledge: DescentKnowledge): TileScene {
  const { board, seat, depth } = knowledge;
  const things = thingsByTile(knowledge);
  const owners = attackersByTile(board);
  const boss = bossOn(board);
  const { width, height } = board.floor;
  const { bareTiles, harmfulTiles, bounds, features } = groundOf(board);
  // Most tiles are bare ground. The rest are left undefined here, and described when they are asked for.
  const tiles: (Tile | undefined)[] = mayCaveIn(board) ? [] : [...bareTiles];
  for (const tile of [...things.keys(), ...owners.keys(), ...harmfulTiles]) tiles[tile] = undefined;

  function describe(tile: TileId): Tile {
    const { kind, impassable } = terrainAt(board, tile);
    const [thing, beneath] = things.get(tile) ?? [];
    // Where nobody can stand, a mark would be clutter. A blow is still shown crossing a pit, to keep its line whole.
    const crossing = kind === 'pit' ? owners.get(tile)?.filter((owner) => owner.kind === 'blow') : undefined;
    const marks = impassable ? crossing : [...(owners.get(tile) ?? []), ...hazardsAt(board, tile)];
    // A player is not warned of what their relics make harmless.
    const player = board.players.find(({ at }) => at === tile);
    const attackers = player ? marks?.filter(({ name }) => !isImmune(player, name)) : marks;
    const { terrain, rule, light } = itemAt(bareTiles, tile);
    return { terrain, rule, light, thing, beneath, attackers: attackers?.length ? attackers : undefined };
  }

  return {
    kind: 'tiles',
    width,
    height,
    focus: pointOf(itemAt(board.players, seat).at),
    depth,
    landscape: LANDSCAPES[board.floor.kind],
    bounds,
    boss: boss && { thing: foeThing(boss), at: pointOf(boss.at) },
    attacks: attacksOn(board),
    features,
    tileAt(x, y) {
      if (x < 0 || y < 0 || x >= width || y >= height) return undefined;
      const tile = tileOf({ x, y });
      tiles[tile] ??= describe(tile);
      return tiles[tile];
    },
  };
}
