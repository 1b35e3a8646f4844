import { type GameEvent, involvesPlayer, tilesOf } from '../../engine/events.ts';
import type { Point } from '../../engine/space.ts';
import { followedSeat, type Seat, type Viewer } from '../../engine/viewer.ts';
import { type Ground, withinSteps } from '../../grid/guidance.ts';
import { hasTile } from '../../grid/tile-set.ts';
import { itemAt } from '../../util/lists.ts';
import { BOT_KINDS } from './bots.ts';
import { withinSight } from './sight.ts';
import { type ClassicState, tileAt } from './state.ts';

/** Turns for which a bot that has dropped out of sight is still given a wide berth. */
const WARY_TURNS = 3;

export interface ClassicKnowledge extends Ground, Pick<ClassicState, 'sight' | 'humans' | 'gold'> {
  /** The player whom the viewer is, or follows. */
  readonly seat: Seat;
  readonly isSpectator: boolean;
  readonly mapName: string;
  readonly width: number;
  readonly height: number;
  readonly win: number;
  /** Each bot where it was last seen; `age` 0 means that it is there now. */
  readonly bots: readonly { readonly at: Point; readonly age: number }[];
  /** Whether the bots will sit out the turn so many turns from now. */
  botsRestIn(turns: number): boolean;
  /** One of `#.EG`, or undefined if it has not been seen. */
  tileAt(x: number, y: number): string | undefined;
}

export function know(state: ClassicState, viewer: Viewer): ClassicKnowledge {
  const { map, humans, gold, turns, seen } = state;
  const seat = followedSeat(viewer, state.seat);
  const sight = viewer.kind === 'omniscient' ? 'all' : state.sight;
  const known = (x: number, y: number): string | undefined =>
    sight === 'all' || hasTile(seen, x, y) ? tileAt(state, x, y) : undefined;

  const bots = state.bots.flatMap(({ at, lastSeen }) => {
    const watched = sight === 'live' && humans.some((human) => withinSight(human.at, at.x, at.y));
    if (sight === 'all' || watched) return [{ at, age: 0 }];
    if (!lastSeen) return [];
    const age = Math.max(1, turns - lastSeen.turn);
    return sight === 'look' || age <= WARY_TURNS ? [{ at: lastSeen.at, age }] : [];
  });

  return {
    mapName: map.name,
    width: map.rows[0]?.length ?? 0,
    height: map.rows.length,
    win: map.win,
    sight,
    humans,
    seat,
    isSpectator: viewer.kind === 'spectator',
    gold,
    bots,
    at: itemAt(humans, seat).at,
    dangers: bots.filter(({ age }) => age <= WARY_TURNS).map(({ at }) => at),
    botsRestIn: (ahead) => BOT_KINDS[state.strategy].restsOn(turns + ahead),
    tileAt: known,
    isOpen: (x, y) => (known(x, y) ?? '#') !== '#',
    isUnknown: (x, y) => known(x, y) === undefined,
  };
}

/** The players see all that they do, and a bot's move if they could watch the whole of it. */
export function witnessed({ sight, humans }: ClassicKnowledge, event: GameEvent): boolean {
  if (sight === 'all' || involvesPlayer(event)) return true;
  return (
    sight === 'live' && tilesOf(event).every(({ x, y }) => humans.some(({ at }) => withinSight(at, x, y)))
  );
}

export const underfoot = ({ tileAt: tile, at }: ClassicKnowledge): string | undefined => tile(at.x, at.y);

export const canEscape = (knowledge: ClassicKnowledge): boolean =>
  underfoot(knowledge) === 'E' && knowledge.gold >= knowledge.win;

/** A bot that is too near for a walk to go on. */
export const closeBot = (knowledge: ClassicKnowledge): Point | undefined =>
  knowledge.bots.find(({ at, age }) => age <= 1 && withinSteps(knowledge, 3, at))?.at;
