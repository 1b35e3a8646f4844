// What a viewer knows. The party shares one map, so viewers differ only in which player they follow.

import { type GameEvent, tilesOf } from '../../../engine/events.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import { followedSeat, type Seat, type Viewer } from '../../../engine/viewer.ts';
import { type AttackersAt, indexAttackers, type Reach } from '../../../grid/danger.ts';
import { directionsTo, manhattan, neighbours, samePoint } from '../../../grid/geometry.ts';
import { type KnownGround, withinSteps } from '../../../grid/guidance.ts';
import { isOnPost, openExcept } from '../../../grid/standing.ts';
import { hasTile } from '../../../grid/tile-set.ts';
import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import { MONSTERS, type MonsterKind } from '../content/monsters.ts';
import {
  DOOR,
  isWalkable,
  type LevelRoom,
  roomAt,
  tileIn,
  VOID,
  WAKING_DISTANCE,
  widthOf,
} from '../rules/level.ts';
import { lightOf } from '../rules/sight.ts';
import {
  activePlayers,
  type CrawlerPlayer,
  type CrawlerState,
  type Monster,
  STEPS_A_TURN,
} from '../rules/state.ts';

/** For this many turns, a monster that has gone out of sight is taken to be where it was last seen. */
const RECENT_TURNS = 3;
/** A monster within this many steps stops a walk. */
const CLOSE_STEPS = 4;
/** The least light on any tile, for a viewer who sees everything. */
const OMNISCIENT_LIGHT = 0.3;

/** A monster that is in sight, or was a moment ago. */
export interface KnownMonster {
  readonly kind: MonsterKind;
  readonly at: Point;
  /** False if `at` is only where it was last seen. */
  readonly inSight: boolean;
  /** The turns until it can move again. */
  readonly dazzledFor: number;
  /** In sight, and too far from every player to wake this turn. */
  readonly isAsleep: boolean;
  /** For how many turns it has been seen to stay here, if this is a tile where it stands its ground. */
  readonly onPostFor?: number | undefined;
}

/** Where a monster that keeps to its room was seen, a while ago. */
export interface OldSighting extends Point {
  readonly kind: MonsterKind;
}

/** The level as the party has seen it, from the side of one player. */
export interface CrawlerKnowledge
  extends KnownGround,
    Pick<CrawlerState, 'depth' | 'levelCount' | 'players' | 'unlocked' | 'objects'> {
  /** The player whom the viewer is, or follows. */
  readonly seat: Seat;
  readonly seatToAct: Seat;
  readonly isSpectator: boolean;
  /** Whether the viewer has a screen of their own, and so would give up alone. */
  readonly hasOwnSeat: boolean;
  /** The steps left to the player whose turn it is. */
  readonly steps: number;
  readonly title: string;
  readonly over: boolean;
  readonly width: number;
  readonly height: number;
  readonly me: CrawlerPlayer;
  /** Where the player stands: a room's name, "Doorway" or "Hallway". */
  readonly place: string;
  /** Where the key lies, if that has been seen. */
  readonly key: Point | undefined;
  readonly exit: Point | undefined;
  readonly monsters: readonly KnownMonster[];
  /** Where monsters that keep to their rooms were seen longer ago. They must still be near. */
  readonly oldSightings: readonly OldSighting[];
  /** The tiles on which monsters have been seen to stand their ground. */
  readonly posts: readonly Point[];
  /** Whether a monster that roams the whole level has been seen on it. */
  readonly isHunted: boolean;
  readonly attackersAt: AttackersAt;
  /** Undefined for a tile that has not been seen. */
  tileAt(x: number, y: number): string | undefined;
  /** 0 where nobody in the party can see. */
  lightAt(x: number, y: number): number;
  /** The name of the room that a tile of floor the party has seen belongs to. */
  roomNameAt(at: Point): string | undefined;
  /** The rooms whose middles have been seen. */
  roomNames(): string[];
}

type LightAt = CrawlerKnowledge['lightAt'];

const cachedWidthOf = memoizeWeak(widthOf);

const middleOf = ({ x, y, width, height }: LevelRoom): Point => ({
  x: x + Math.floor(width / 2),
  y: y + Math.floor(height / 2),
});

/** Whether no player can come near enough this turn to wake a monster. Walls are left out, as some are unseen. */
function staysAsleep({ players, seat, steps }: CrawlerState, monster: Point): boolean {
  return players.every(({ at, ejected }, index) => {
    const stepsIfWaiting = index > seat ? STEPS_A_TURN : 0;
    const stepsLeft = index === seat ? steps : stepsIfWaiting;
    return ejected || manhattan(at, monster) - stepsLeft > WAKING_DISTANCE;
  });
}

function turnsOnPost({ standing }: Monster, at: Point): number | undefined {
  if (!standing || !isOnPost(standing, at)) return undefined;
  return samePoint(standing.at, at) ? standing.turns : 0;
}

function knowMonsters(
  state: CrawlerState,
  lightAt: LightAt,
): Pick<CrawlerKnowledge, 'isHunted' | 'monsters' | 'oldSightings'> {
  const { foes, turns, ending } = state;
  const monsters: KnownMonster[] = [];
  const oldSightings: OldSighting[] = [];
  for (const foe of foes) {
    const { kind, at, wakes, lastSeen } = foe;
    if (lightAt(at.x, at.y) > 0) {
      const isAsleep = !ending && staysAsleep(state, at);
      const dazzledFor = Math.max(0, wakes - turns);
      monsters.push({ kind, at, inSight: true, dazzledFor, isAsleep, onPostFor: turnsOnPost(foe, at) });
    } else if (lastSeen && turns - lastSeen.turn <= RECENT_TURNS) {
      const onPostFor = turnsOnPost(foe, lastSeen.at);
      monsters.push({ kind, at: lastSeen.at, inSight: false, dazzledFor: 0, isAsleep: false, onPostFor });
    } else if (lastSeen && MONSTERS[kind].keepsToRoom) {
      oldSightings.push({ ...lastSeen.at, kind });
    }
  }
  const isHunted = foes.some(
    ({ kind, at, lastSeen }) => !MONSTERS[kind].keepsToRoom && (lastSeen !== null || lightAt(at.x, at.y) > 0),
  );
  return { monsters, oldSightings, isHunted };
}

export function know(state: CrawlerState, viewer: Viewer): CrawlerKnowledge {
  const { level, seen, depth, levelCount, players, steps, unlocked } = state;
  const seat = followedSeat(viewer, state.seat);
  const seesEverything = viewer.kind === 'omniscient';
  const me = itemAt(players, seat);
  const lamps = lightOf(state);
  const lightAt: LightAt = seesEverything ? (x, y) => Math.max(OMNISCIENT_LIGHT, lamps(x, y)) : lamps;
  const tileAt = (x: number, y: number): string | undefined =>
    seesEverything || hasTile(seen, x, y) ? tileIn(level.rows, x, y) : undefined;
  const isKnown = ({ x, y }: Point): boolean => (tileAt(x, y) ?? VOID) !== VOID;
  const { monsters, oldSightings, isHunted } = knowMonsters(state, lightAt);

  const knowledge: CrawlerKnowledge = {
    title: state.dungeon.name,
    over: state.ending !== null,
    width: cachedWidthOf(level),
    height: level.rows.length,
    depth,
    levelCount,
    players,
    seat,
    seatToAct: state.seat,
    isSpectator: viewer.kind === 'spectator',
    hasOwnSeat: viewer.kind === 'seat',
    steps,
    unlocked,
    me,
    at: me.at,
    place: roomAt(level, me.at)?.name ?? (tileAt(me.at.x, me.at.y) === DOOR ? 'Doorway' : 'Hallway'),
    key: !unlocked && isKnown(level.key) ? level.key : undefined,
    exit: isKnown(level.exit) ? level.exit : undefined,
    objects: state.objects.filter(({ at }) => isKnown(at)),
    monsters,
    oldSightings,
    posts: state.foes.flatMap(({ standing }) => standing?.posts ?? []),
    isHunted,
    attackersAt: indexAttackers(() => (state.ending ? [] : reachOfMonsters(knowledge))),
    dangers: monsters.map(({ at }) => at),
    tileAt,
    lightAt,
    roomNameAt: (at) => (isKnown(at) ? roomAt(level, at)?.name : undefined),
    roomNames: () => level.rooms.filter((room) => isKnown(middleOf(room))).map(({ name }) => name),
    isOpen: (x, y) => isWalkable(tileAt(x, y)),
    isUnknown: (x, y) => x >= 0 && y >= 0 && tileAt(x, y) === undefined,
  };
  return knowledge;
}

const involvesPlayer = ({ actor, target }: GameEvent): boolean =>
  'seat' in actor || (target !== undefined && 'seat' in target);

/** The party sees all that it does, and a monster's move if the whole of it was lit. */
export const witnessed = ({ lightAt }: CrawlerKnowledge, event: GameEvent): boolean =>
  involvesPlayer(event) || tilesOf(event).every(({ x, y }) => lightAt(x, y) > 0);

/** Where the other players who are in play stand. */
export const friendsOf = (knowledge: CrawlerKnowledge): Point[] =>
  activePlayers(knowledge).flatMap((player) => (player === knowledge.me ? [] : player.at));

export const freeDirections = (knowledge: CrawlerKnowledge): Direction[] =>
  directionsTo(knowledge.at, openExcept(knowledge.isOpen, friendsOf(knowledge)));

export const monstersInSight = ({ monsters }: CrawlerKnowledge): KnownMonster[] =>
  monsters.filter((monster) => monster.inSight);

/** A monster that is too near for a walk to go on. */
export const closeMonster = (knowledge: CrawlerKnowledge): KnownMonster | undefined =>
  monstersInSight(knowledge).find(({ at }) => withinSteps(knowledge, CLOSE_STEPS, at));

// Where the monsters in sight can step before a player's next turn. Each acts once between two turns of any player.

const mayMove = ({ inSight, dazzledFor, isAsleep }: KnownMonster): boolean =>
  inSight && dazzledFor === 0 && !isAsleep;

/**
 * Ground that has not been seen may be of any kind. A monster that enters a wall reaches no more than others do:
 * it comes out on a free tile, and that is its whole turn.
 */
export function reachOfMonsters({ monsters, tileAt }: CrawlerKnowledge): Reach[] {
  return monsters.filter(mayMove).map(({ kind, at }) => ({
    attacker: { name: kind, at },
    tiles: neighbours(at).filter(({ x, y }) => {
      const tile = tileAt(x, y);
      return tile === undefined || MONSTERS[kind].walksOn.includes(tile);
    }),
  }));
}
