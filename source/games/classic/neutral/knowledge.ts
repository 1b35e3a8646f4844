// What a neutral watcher knows: who is playing, and what both sides have seen at the same moment.

import { type GameEvent, tilesOf } from '../../../engine/events.ts';
import type { BotPlayer } from '../../../engine/game.ts';
import type { Point } from '../../../engine/space.ts';
import { type Seat, SPECTATOR, type Viewer } from '../../../engine/viewer.ts';
import type { TileTest } from '../../../grid/geometry.ts';
import { hasTile, withTiles } from '../../../grid/tile-set.ts';
import { type ClassicState, FLOOR, GOLD, mapTileAt, tileAt } from '../rules/state.ts';
import { meetingsIn, tilesSeenIn } from '../rules/villain-sight.ts';
import {
  type ClassicKnowledge,
  witnessed as explorersWitnessed,
  know as knowAsExplorers,
  type PublicKnowledge,
  publicKnowledge,
} from '../view/knowledge.ts';

/** A classic game as both of its sides know it. */
export interface NeutralKnowledge extends PublicKnowledge, Pick<ClassicState, 'sight' | 'strategy'> {
  readonly seatToAct: Seat;
  /** By seat. Each has a place only while both sides see them. */
  readonly explorers: readonly {
    readonly name: string;
    readonly retired: boolean;
    readonly at: Point | undefined;
  }[];
  /** The bots and villains that both sides see. */
  readonly bots: readonly { readonly at: Point; readonly isVillain: boolean; readonly isAsleep: boolean }[];
  /** Where the sides meet, or last met. */
  readonly meetingPlace: Point | undefined;
  /** What an ordinary spectator knows, once the game is over. */
  readonly revealed: ClassicKnowledge | undefined;
  readonly isInSight: TileTest;
  /** Undefined unless both sides have seen it at once. */
  tileAt(x: number, y: number): string | undefined;
}

export function know(state: ClassicState, _viewer: Viewer, botPlayer?: BotPlayer): NeutralKnowledge {
  const { map, sight, strategy } = state;
  const shared = state.villainMemory?.shared;
  const inSight = withTiles({}, tilesSeenIn(meetingsIn(state)));
  const isInSight: TileTest = (x, y) => hasTile(inSight, x, y);

  function knownTileAt(x: number, y: number): string | undefined {
    if (isInSight(x, y)) return tileAt(state, x, y);
    if (!shared || !hasTile(shared.seen, x, y)) return undefined;
    // Only the explorers know whether a coin is still there, so none is remembered.
    const tile = mapTileAt(map, x, y);
    return tile === GOLD ? FLOOR : tile;
  }

  return {
    sight,
    strategy,
    seatToAct: state.seat,
    explorers: state.humans.map(({ name, at, retired = false }) => ({
      name,
      retired,
      at: !retired && isInSight(at.x, at.y) ? at : undefined,
    })),
    bots: state.bots.flatMap(({ at, villain, asleep = false }) =>
      isInSight(at.x, at.y) ? { at, isVillain: villain !== undefined, isAsleep: asleep } : [],
    ),
    meetingPlace: shared?.at,
    revealed: state.ending ? knowAsExplorers(state, SPECTATOR, botPlayer) : undefined,
    isInSight,
    tileAt: knownTileAt,
    ...publicKnowledge(state),
  };
}

export const witnessed = ({ revealed, isInSight }: NeutralKnowledge, event: GameEvent): boolean =>
  revealed
    ? explorersWitnessed(revealed, event)
    : // An old recording's event may have no place.
      event.place !== undefined && tilesOf(event).every(({ x, y }) => isInSight(x, y));
