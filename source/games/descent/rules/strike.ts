// The first part of a round's end: every mark lands, all at the same moment.
import { FOES } from '../content/foes.ts';
import { TERRAIN } from '../content/terrain.ts';
import { type Board, isStanding, setTerrain, terrainAt } from './board.ts';
import type { Cause } from './happenings.ts';
import { hurt, kill, light } from './harm.ts';
import { groundHarmAt, harmAt, type Threat, threatsOn } from './marks.ts';
import type { Foe } from './state.ts';
import { neighboursOf, type Tile } from './tiles.ts';

function blowAt(board: Board, tile: Tile, blows: readonly Threat[]): Cause | undefined {
  for (const blow of blows) if (blow.tiles.includes(tile)) return blow.cause;
  return groundHarmAt(board, tile);
}

function harmToFoe(board: Board, foe: Foe, blows: readonly Threat[]): Cause | undefined {
  const cause = blowAt(board, foe.at, blows);
  const { phases, boss } = FOES[foe.kind];
  const isImmune = (cause === 'spikes' && phases) || (cause === 'fire' && boss);
  return isImmune ? undefined : cause;
}

/** Fires go out, and whatever will burn catches from them and from blasts. */
function spreadFire(board: Board, blows: readonly Threat[]): void {
  const heated: Tile[] = [];
  for (const { burns, tiles } of blows) if (burns) heated.push(...tiles);
  const fire = TERRAIN.fire.symbol;
  for (let tile = board.tiles.indexOf(fire); tile >= 0; tile = board.tiles.indexOf(fire, tile + 1)) {
    heated.push(...neighboursOf(tile));
    setTerrain(board, tile, 'floor');
  }
  for (const tile of heated) if (terrainAt(board, tile).flammable) setTerrain(board, tile, 'fire');
}

export function strike(board: Board): void {
  const threats = threatsOn(board);
  const blows = threats.filter(({ kind }) => kind === 'blow');
  for (const { cause, at, tiles } of blows) board.log?.push({ kind: 'struck', cause, at, tiles });

  // Nobody moves until the blows are over, so the marks of a foe that dies here still land.
  for (const foe of board.foes) {
    const cause = harmToFoe(board, foe, blows);
    if (cause) kill(board, foe, cause);
  }
  for (const player of board.players) {
    const cause = isStanding(player) && player.exposed && harmAt(board, player.at, threats);
    if (cause) hurt(board, player, cause);
  }
  board.kegs = board.kegs.filter(({ lit }) => !lit);
  for (const keg of board.kegs) if (blowAt(board, keg.at, blows)) light(board, keg);
  spreadFire(board, blows);

  for (const foe of board.foes) {
    if (!foe.aim) continue;
    const { afterBlow, rest = 0 } = FOES[foe.kind];
    afterBlow?.(board, foe);
    foe.aim = null;
    foe.rest = rest;
  }
}
