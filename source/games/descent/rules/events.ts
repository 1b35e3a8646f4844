// Turns what the rules noted into the events that shared code animates and records.
import type { Actor, GameEvent, Motion } from '../../../engine/events.ts';
import type { Seat } from '../../../engine/viewer.ts';
import type { Cause, Happening } from './happenings.ts';
import { gridDistance, pointOf, type Tile } from './tiles.ts';

/** How each blow looks. One that is not listed is a slash, and a charge is shown by the charger's run. */
const BLOWS: Readonly<Partial<Record<Cause, Motion>>> = {
  archer: 'shot',
  dragon: 'breath',
  brute: 'quake',
  keg: 'blast',
};

const KEG: Actor = { foe: 'keg' };

const at = (kind: GameEvent['kind'], actor: Actor, tile: Tile): GameEvent => ({
  kind,
  actor,
  place: pointOf(tile),
});

const along = (kind: GameEvent['kind'], actor: Actor, { from, to }: { from: Tile; to: Tile }): GameEvent => ({
  kind,
  actor,
  place: pointOf(to),
  from: pointOf(from),
});

/** A blow's tiles, as the straight lines that they were listed in. */
function linesOf(tiles: readonly Tile[]): { from: Tile; to: Tile }[] {
  const lines: { from: Tile; to: Tile }[] = [];
  let step: number | undefined;
  for (const tile of tiles) {
    const line = lines.at(-1);
    if (line && gridDistance(line.to, tile) === 1 && tile - line.to === (step ?? tile - line.to)) {
      step = tile - line.to;
      line.to = tile;
    } else lines.push({ from: tile, to: tile });
  }
  return lines;
}

function blowEvents({ cause, at: owner, tiles }: Extract<Happening, { kind: 'struck' }>): GameEvent[] {
  if (cause === 'charger') return [];
  const kind = BLOWS[cause] ?? 'slash';
  const actor = { foe: cause };
  if (kind === 'blast' || kind === 'quake') return [at(kind, actor, owner)];
  // An arrow is seen to leave the bow.
  return linesOf(tiles).map((line) => along(kind, actor, kind === 'shot' ? { ...line, from: owner } : line));
}

/** `actingSeat` is the player whose command set it all off. */
export function eventsOf(happening: Happening, actingSeat: Seat): GameEvent[] {
  switch (happening.kind) {
    case 'stepped':
      return [along('move', { seat: happening.seat }, happening)];
    case 'used':
      return [along('dash', { seat: happening.seat }, happening)];
    case 'foeMoved':
      return [along('move', { foe: happening.foe }, happening)];
    case 'pushed':
      return [along('shove', { foe: happening.foe }, happening)];
    case 'charged':
      return [along('dash', { foe: happening.foe }, happening)];
    case 'rolled':
      return [along('shove', KEG, happening)];
    case 'threw':
    case 'spun':
      return [along('throw', { foe: happening.foe }, happening)];
    case 'struck':
      return blowEvents(happening);
    case 'stunned':
      return [at('slam', { foe: happening.foe }, happening.at)];
    case 'killed':
      return [at(happening.cause === 'pit' ? 'fall' : 'death', { foe: happening.foe }, happening.at)];
    case 'kegLost':
      return [at('fall', KEG, happening.at)];
    case 'arrived':
      return [at('arrival', { foe: happening.foe }, happening.at)];
    case 'tookGold':
      return [at('gold', { seat: happening.seat }, happening.at)];
    case 'tookKey':
      return [at('key', { seat: happening.seat }, happening.at)];
    case 'hurt':
    case 'fell': {
      const target = { seat: happening.seat };
      const kind = happening.kind === 'fell' ? 'capture' : 'fight';
      return [
        { ...at(kind, { foe: happening.cause }, happening.at), target },
        at('wound', target, happening.at),
      ];
    }
    case 'wounded': {
      const target = { foe: happening.foe };
      return [
        { ...at('fight', { seat: actingSeat }, happening.at), target },
        at('wound', target, happening.at),
      ];
    }
    default:
      return [];
  }
}
