// The rules log a happening for each thing that they do. It becomes events, which are animated and recorded, and a
// reply in words. Both switches are exhaustive, so a new kind does not compile until it has been given both.

import type { Actor, GameEvent, MotionKind } from '../../../engine/events.ts';
import type { ReplyKind } from '../../../engine/rules.ts';
import { DIRECTION_NAMES } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import type { DescentPlayer, FoeKind, GoalPiece, RelicId } from './board.ts';
import { directionTo, gridDistance, pointOf, type TileId } from './tiles.ts';

/** What hurt or killed someone. */
export type Cause = FoeKind | 'pit' | 'spikes' | 'fire' | 'keg' | 'slam' | 'arrival' | 'collapse';

interface Path {
  readonly from: TileId;
  readonly to: TileId;
}

export type Happening =
  | ({ readonly kind: 'stepped'; readonly seat: Seat } & Path)
  /** `to` is the ability's target. */
  | ({ readonly kind: 'used'; readonly seat: Seat; readonly relic: RelicId } & Path)
  | { readonly kind: 'stuck' | 'tookKey' | 'left'; readonly seat: Seat; readonly at: TileId }
  | { readonly kind: 'tookGold'; readonly seat: Seat; readonly at: TileId; readonly amount: number }
  | { readonly kind: 'lifted'; readonly seat: Seat; readonly at: TileId; readonly friend: Seat }
  /** A passive relic did its work. */
  | { readonly kind: 'triggered'; readonly seat: Seat; readonly at: TileId; readonly relic: RelicId }
  | {
      readonly kind: 'hurt' | 'fell';
      readonly seat: Seat;
      readonly at: TileId;
      readonly cause: Cause;
      readonly hearts: number;
    }
  | ({ readonly kind: 'slid'; readonly piece: GoalPiece['kind'] } & Path)
  /** `left` is the captive's hearts, or the keybearers that still live. */
  | { readonly kind: 'captiveHurt'; readonly at: TileId; readonly cause: Cause; readonly left: number }
  | { readonly kind: 'keyDropped'; readonly left: number }
  | ({ readonly kind: 'foeMoved' | 'pushed' | 'charged' | 'threw' | 'spun'; readonly foe: FoeKind } & Path)
  | {
      readonly kind: 'woke' | 'stunned' | 'arrived' | 'stole' | 'summoned' | 'shrugged';
      readonly foe: FoeKind;
      readonly at: TileId;
    }
  | { readonly kind: 'wounded' | 'killed'; readonly foe: FoeKind; readonly at: TileId; readonly cause: Cause }
  | ({ readonly kind: 'rolled' } & Path)
  | { readonly kind: 'kegLit' | 'kegLost'; readonly at: TileId }
  /** A blow landed, whether or not it hit anyone. */
  | {
      readonly kind: 'struck';
      readonly cause: Cause;
      readonly at: TileId;
      readonly tiles: readonly TileId[];
      readonly motion: MotionKind | undefined;
    };

/** The happenings of some kinds, in order. */
export const ofKind = <Kind extends Happening['kind']>(
  log: readonly Happening[],
  ...kinds: readonly Kind[]
): (Happening & { kind: Kind })[] =>
  log.filter((each): each is Happening & { kind: Kind } => kinds.some((kind) => kind === each.kind));

const KEG: Actor = { foe: 'keg' };

const at = (kind: GameEvent['kind'], actor: Actor, tile: TileId): GameEvent => ({
  kind,
  actor,
  place: pointOf(tile),
});

const along = (kind: GameEvent['kind'], actor: Actor, { from, to }: Path): GameEvent => ({
  kind,
  actor,
  place: pointOf(to),
  from: pointOf(from),
});

/** A blow's tiles, as the straight lines that they were listed in. */
function linesOf(tiles: readonly TileId[]): Path[] {
  const lines: { from: TileId; to: TileId }[] = [];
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

function blowEvents({
  cause,
  at: owner,
  tiles,
  motion: kind,
}: Extract<Happening, { kind: 'struck' }>): GameEvent[] {
  if (!kind) return [];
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
    case 'slid':
      return [along('shove', { foe: happening.piece }, happening)];
    case 'captiveHurt':
      return [at('wound', { foe: 'captive' }, happening.at)];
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
    case 'stuck':
    case 'left':
    case 'lifted':
    case 'triggered':
    case 'woke':
    case 'stole':
    case 'summoned':
    case 'shrugged':
    case 'keyDropped':
    case 'kegLit':
      return [];
    default:
      return happening satisfies never;
  }
}

/** "a zombie", "an archer", "the spikes". */
export function nameOfCause(cause: string): string {
  if (['dragon', 'colossus', 'spikes', 'fire', 'collapse'].includes(cause)) return `the ${cause}`;
  return `${/^[aeiou]/.test(cause) ? 'an' : 'a'} ${cause}`;
}

const DEATHS: Readonly<Partial<Record<Cause, string>>> = {
  pit: 'falls into the pit',
  spikes: 'dies on the spikes',
  fire: 'burns',
  keg: 'is blown apart',
  slam: 'is crushed',
};

/** "You step", or in a party, "Ada steps". */
export const playerDoes = (players: readonly DescentPlayer[], seat: Seat, verb: string): string =>
  players.length === 1 ? `You ${verb}` : `${itemAt(players, seat).name} ${verb}s`;

/** "You fall to a zombie." */
export const fallReply = (whoFalls: string, cause: string): string => `${whoFalls} to ${nameOfCause(cause)}.`;

const headingOf = ({ from, to }: Path): string => DIRECTION_NAMES[directionTo(from, to)];

/** The replies to all others are plain. */
export const KINDS_OF_REPLY: Readonly<Partial<Record<Happening['kind'], ReplyKind>>> = {
  stepped: 'footstep',
  tookKey: 'good',
  tookGold: 'good',
  left: 'good',
  keyDropped: 'good',
  wounded: 'good',
  killed: 'good',
  hurt: 'bad',
  fell: 'bad',
  captiveHurt: 'bad',
  arrived: 'bad',
};

/** Undefined for what is better seen than told, such as each step of each foe. */
export function replyTo(happening: Happening, players: readonly DescentPlayer[]): string | undefined {
  const isAlone = players.length === 1;
  const nameOf = (seat: Seat): string => (isAlone ? 'you' : itemAt(players, seat).name);
  const does = (seat: Seat, verb: string): string => playerDoes(players, seat, verb);
  switch (happening.kind) {
    case 'stepped':
      return gridDistance(happening.from, happening.to) === 1
        ? `${does(happening.seat, 'step')} ${headingOf(happening)}.`
        : undefined;
    case 'used':
      return `${does(happening.seat, 'use')} ${capitalise(happening.relic)}.`;
    case 'stuck':
      return `${does(happening.seat, 'flounder')}, and the turn is over.`;
    case 'tookKey':
      return `${does(happening.seat, 'take')} the key. The exit opens.`;
    case 'tookGold':
      return `${does(happening.seat, 'take')} ${happening.amount} gold.`;
    case 'left':
      return `${does(happening.seat, 'take')} the stairs.`;
    case 'lifted':
      return `${does(happening.seat, 'lift')} ${nameOf(happening.friend)}, with a heart of their own.`;
    case 'triggered':
      return `${capitalise(happening.relic)} flares.`;
    case 'hurt':
      return `${does(happening.seat, 'lose')} ${happening.hearts > 1 ? 'two hearts' : 'a heart'} to ${nameOfCause(happening.cause)}.`;
    case 'fell':
      return fallReply(does(happening.seat, 'fall'), happening.cause);
    case 'pushed':
      return happening.from === happening.to
        ? undefined
        : `The ${happening.foe} reels ${headingOf(happening)}.`;
    case 'charged':
      return happening.from === happening.to
        ? undefined
        : `The ${happening.foe} thunders ${headingOf(happening)}.`;
    case 'stunned':
      return `The ${happening.foe} is stunned.`;
    case 'shrugged':
      return `The ${happening.foe} shrugs off the slam.`;
    case 'slid':
      return `The ${happening.piece} ${happening.piece === 'idol' ? 'slides' : 'stumbles'} ${headingOf(happening)}.`;
    case 'captiveHurt':
      return `The captive ${happening.left > 0 ? 'loses a heart' : 'falls'} to ${nameOfCause(happening.cause)}.`;
    case 'keyDropped':
      return happening.left > 0 ? `A key! ${plural(happening.left, 'keybearer')} to go.` : 'The last key!';
    case 'wounded':
      return `The ${happening.foe} roars, wounded by ${happening.cause === 'slam' ? 'the slam' : nameOfCause(happening.cause)}.`;
    case 'killed':
      return `The ${happening.foe} ${DEATHS[happening.cause] ?? `is killed by ${nameOfCause(happening.cause)}`}.`;
    case 'threw':
      return `The ${happening.foe} throws a lit keg.`;
    case 'spun':
      return `The ${happening.foe} spins a web.`;
    case 'stole':
      return `The ${happening.foe} pockets a coin.`;
    case 'summoned':
      return `The ${happening.foe} calls something up.`;
    case 'arrived':
      return `${capitalise(nameOfCause(happening.foe))} arrives.`;
    case 'rolled': {
      const tiles = gridDistance(happening.from, happening.to);
      return tiles === 0
        ? 'The keg lights where it stands.'
        : `The keg lights, and rolls ${plural(tiles, 'tile')}.`;
    }
    case 'kegLit':
      return 'A keg catches light.';
    case 'kegLost':
      return 'The keg drops into the pit.';
    case 'struck':
      return happening.cause === 'keg' ? 'A keg explodes.' : undefined;
    case 'foeMoved':
    case 'woke':
      return undefined;
    default:
      return happening satisfies never;
  }
}
