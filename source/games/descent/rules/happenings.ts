// What the rules note as they play, in order. The replies, the events and the tallies are all made from these.
import type { Seat } from '../../../engine/viewer.ts';
import type { FoeKind } from '../content/foes.ts';
import type { RelicId } from '../content/relics.ts';
import type { Tile } from './tiles.ts';

/** What hurt or killed someone. */
export type Cause = FoeKind | 'pit' | 'spikes' | 'fire' | 'keg' | 'slam' | 'arrival' | 'collapse';

interface Path {
  readonly from: Tile;
  readonly to: Tile;
}

export type Happening =
  | ({ readonly kind: 'stepped'; readonly seat: Seat } & Path)
  /** `to` is the ability's target. */
  | ({ readonly kind: 'used'; readonly seat: Seat; readonly relic: RelicId } & Path)
  | { readonly kind: 'stuck' | 'tookKey' | 'left'; readonly seat: Seat; readonly at: Tile }
  | { readonly kind: 'tookGold'; readonly seat: Seat; readonly at: Tile; readonly amount: number }
  | { readonly kind: 'lifted'; readonly seat: Seat; readonly at: Tile; readonly friend: Seat }
  /** A passive relic did its work. */
  | { readonly kind: 'triggered'; readonly seat: Seat; readonly at: Tile; readonly relic: RelicId }
  | { readonly kind: 'hurt' | 'fell'; readonly seat: Seat; readonly at: Tile; readonly cause: Cause }
  | ({ readonly kind: 'foeMoved' | 'pushed' | 'charged' | 'threw' | 'spun'; readonly foe: FoeKind } & Path)
  | {
      readonly kind: 'woke' | 'stunned' | 'arrived' | 'stole' | 'summoned';
      readonly foe: FoeKind;
      readonly at: Tile;
    }
  | { readonly kind: 'wounded' | 'killed'; readonly foe: FoeKind; readonly at: Tile; readonly cause: Cause }
  | ({ readonly kind: 'rolled' } & Path)
  | { readonly kind: 'kegLit' | 'kegLost'; readonly at: Tile }
  /** A blow landed, whether or not it hit anyone. */
  | { readonly kind: 'struck'; readonly cause: Cause; readonly at: Tile; readonly tiles: readonly Tile[] };

/** The happenings of some kinds, in order. */
export const ofKind = <Kind extends Happening['kind']>(
  log: readonly Happening[],
  ...kinds: readonly Kind[]
): (Happening & { kind: Kind })[] =>
  log.filter((each): each is Happening & { kind: Kind } => kinds.some((kind) => kind === each.kind));
