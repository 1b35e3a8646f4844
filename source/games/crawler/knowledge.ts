import type { AdversaryKind } from '../../bot-api.ts';
import { type GameEvent, involvesPlayer, tilesOf } from '../../engine/events.ts';
import type { Point } from '../../engine/space.ts';
import { followedSeat, type Seat, type Viewer } from '../../engine/viewer.ts';
import { type Ground, withinSteps } from '../../grid/guidance.ts';
import { hasTile } from '../../grid/tile-set.ts';
import { itemAt, memoizeWeak } from '../../util/lists.ts';
import { DOOR, isWalkable, type Room, roomAt, tileIn, VOID, widthOf } from './level.ts';
import { lightOf } from './sight.ts';
import type { CrawlerState, Player } from './state.ts';

/** Turns for which an adversary that has slipped out of sight is still given a wide berth. */
const WARY_TURNS = 3;

export interface KnownFoe {
  readonly kind: AdversaryKind;
  readonly at: Point;
  /** False if `at` is only where it was last seen. */
  readonly inSight: boolean;
  readonly dazzledFor: number;
}

export interface CrawlerKnowledge
  extends Ground,
    Pick<CrawlerState, 'depth' | 'levelCount' | 'players' | 'unlocked' | 'objects'> {
  /** The player whom the viewer is, or follows. */
  readonly seat: Seat;
  readonly seatToAct: Seat;
  readonly isSpectator: boolean;
  /** The steps left to the player whose turn it is. */
  readonly steps: number;
  readonly title: string;
  readonly over: boolean;
  readonly width: number;
  readonly height: number;
  readonly me: Player;
  /** Where the player stands: a room's name, "Doorway" or "Hallway". */
  readonly place: string;
  /** Where the key lies, if that has been seen. */
  readonly key: Point | undefined;
  readonly exit: Point | undefined;
  readonly foes: readonly KnownFoe[];
  /** Where zombies were seen longer ago. They cannot have left those rooms. */
  readonly haunts: readonly Point[];
  tileAt(x: number, y: number): string | undefined;
  /** 0 where nobody in the party can see. */
  lightAt(x: number, y: number): number;
  /** The name of the room that a tile of floor the party has seen belongs to. */
  roomNameAt(at: Point): string | undefined;
  /** The rooms whose middles have been seen. */
  roomNames(): string[];
}

const measure = memoizeWeak(widthOf);
const SPECTATOR_LIGHT = 0.3;

export function know(state: CrawlerState, viewer: Viewer): CrawlerKnowledge {
  const { level, seen, turns, depth, levelCount, players, steps, unlocked } = state;
  const seat = followedSeat(viewer, state.seat);
  const everything = viewer.kind === 'omniscient';
  const me = itemAt(players, seat);
  const lamps = lightOf(state);
  const lightAt = everything
    ? (x: number, y: number): number => Math.max(SPECTATOR_LIGHT, lamps(x, y))
    : lamps;
  const tileAt = (x: number, y: number): string | undefined =>
    everything || hasTile(seen, x, y) ? tileIn(level.rows, x, y) : undefined;
  const isKnown = ({ x, y }: Point): boolean => (tileAt(x, y) ?? VOID) !== VOID;
  const middleOf = ({ x, y, width, height }: Room): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });

  const foes = state.foes.flatMap(({ kind, at, wakes, lastSeen }): KnownFoe[] => {
    if (lightAt(at.x, at.y) > 0) return [{ kind, at, inSight: true, dazzledFor: Math.max(0, wakes - turns) }];
    const recent = lastSeen && turns - lastSeen.turn <= WARY_TURNS;
    return recent ? [{ kind, at: lastSeen.at, inSight: false, dazzledFor: 0 }] : [];
  });

  const haunts = state.foes.flatMap(({ kind, at, lastSeen }) =>
    kind === 'zombie' && lastSeen && turns - lastSeen.turn > WARY_TURNS && lightAt(at.x, at.y) === 0
      ? lastSeen.at
      : [],
  );

  return {
    title: state.dungeon.name,
    over: state.ending !== null,
    width: measure(level),
    height: level.rows.length,
    depth,
    levelCount,
    players,
    seat,
    seatToAct: state.seat,
    isSpectator: viewer.kind === 'spectator',
    steps,
    unlocked,
    me,
    at: me.at,
    place: roomAt(level, me.at)?.name ?? (tileAt(me.at.x, me.at.y) === DOOR ? 'Doorway' : 'Hallway'),
    key: !unlocked && isKnown(level.key) ? level.key : undefined,
    exit: isKnown(level.exit) ? level.exit : undefined,
    objects: state.objects.filter(({ at }) => isKnown(at)),
    foes,
    haunts,
    dangers: foes.map(({ at }) => at),
    tileAt,
    lightAt,
    roomNameAt: (at) => (isKnown(at) ? roomAt(level, at)?.name : undefined),
    roomNames: () => level.rooms.filter((room) => isKnown(middleOf(room))).map(({ name }) => name),
    isOpen: (x, y) => isWalkable(tileAt(x, y)),
    isUnknown: (x, y) => x >= 0 && y >= 0 && tileAt(x, y) === undefined,
  };
}

/** The party sees all that it does, and an adversary's move if the whole of it was lit. */
export const witnessed = ({ lightAt }: CrawlerKnowledge, event: GameEvent): boolean =>
  involvesPlayer(event) || tilesOf(event).every(({ x, y }) => lightAt(x, y) > 0);

/** An adversary that is too near for a walk to go on. */
export const closeFoe = (knowledge: CrawlerKnowledge): KnownFoe | undefined =>
  knowledge.foes.find(({ at, inSight }) => inSight && withinSteps(knowledge, 4, at));
