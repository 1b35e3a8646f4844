// What one viewer knows. The screen and the autopilot are given only this, so neither can use anything unseen.
// The players share all that they see, and a spectator knows what they do.
import { type Actor, type GameEvent, tilesOf } from '../../../engine/events.ts';
import type { BotPlayer } from '../../../engine/game.ts';
import type { Point } from '../../../engine/space.ts';
import { followedSeat, type Seat, type Viewer } from '../../../engine/viewer.ts';
import { type AttackersAt, indexAttackers, type Reach } from '../../../grid/danger.ts';
import { Flood } from '../../../grid/flood.ts';
import { neighbours, samePoint, type TileTest } from '../../../grid/geometry.ts';
import { type KnownGround, withinSteps } from '../../../grid/guidance.ts';
import { isOnPost } from '../../../grid/standing.ts';
import { hasTile } from '../../../grid/tile-set.ts';
import { itemAt } from '../../../util/lists.ts';
import { BOT_KINDS, isAboutToLook, villainRestsOn } from '../ai/bot-kinds.ts';
import { isWatched, type Observers } from '../rules/sight.ts';
import {
  activeHumans,
  type Bot,
  type ClassicMap,
  type ClassicState,
  EXIT,
  GOLD,
  tileAt,
  type Villain,
  villainsOf,
  WALL,
  widthOf,
} from '../rules/state.ts';
import { isSleepTurn, repliesFor } from '../rules/turns.ts';

/** For how many turns routes keep away from where a bot was last seen. */
const DANGER_TURNS = 3;
/** A bot within this many steps stops a walk. */
const CLOSE_STEPS = 3;

type Pause = 'resting' | 'looking' | 'asleep';

/** A bot, where it was last seen. */
export interface KnownBot {
  readonly at: Point;
  /** Turns since then: 0 if it is in sight now. */
  readonly age: number;
  /** Whether a person has its seat, and so keeps none of its habits. */
  readonly isVillain: boolean;
  /** Whether it can be walked over this turn. */
  readonly isAsleep: boolean;
  /** Why a bot in sight will stand still this turn, if it will. */
  readonly pause?: Pause | undefined;
  /** The most steps from `at` that it can be by the end of this turn. Left out if it was seen too long ago. */
  readonly maxSteps?: number;
  /** Whether it is on a tile where it has been seen to stand its ground. */
  readonly isOnPost: boolean;
}

/** What is no secret from either side, or from a watcher. */
export interface PublicKnowledge {
  readonly mapName: string;
  readonly width: number;
  readonly height: number;
  readonly turns: number;
  readonly villains: readonly Villain[];
}

export const publicKnowledge = (state: ClassicState): PublicKnowledge => ({
  mapName: state.map.name,
  width: widthOf(state.map),
  height: state.map.rows.length,
  turns: state.turns,
  villains: villainsOf(state),
});

/** A classic game as one viewer knows it. */
export interface ClassicKnowledge
  extends PublicKnowledge,
    KnownGround,
    Pick<ClassicState, 'sight' | 'humans' | 'gold'> {
  /** The player whom the viewer is, or follows. */
  readonly seat: Seat;
  readonly isSpectator: boolean;
  /** Whether the viewer has a screen of their own, and so would give up alone. */
  readonly hasOwnSeat: boolean;

  /** The replies that ended the game, if it is over. */
  readonly lastWords: readonly string[];
  /** The gold that it takes to win. */
  readonly win: number;
  readonly bots: readonly KnownBot[];
  /** The tiles on which bots have been seen to stand their ground. */
  readonly posts: readonly Point[];
  /** Where and when each bot was last seen, however long ago. */
  readonly sightings: readonly NonNullable<Bot['lastSeen']>[];
  readonly botKind: ClassicState['strategy'] | 'module';
  readonly attackersAt: AttackersAt;
  /** Whether the bots will sit out the turn so many turns from now. */
  botsRestIn(turns: number): boolean;
  /** Undefined if it has not been seen. */
  tileAt(x: number, y: number): string | undefined;
  /** The known gold and exits within so many tiles each way of a point. */
  landmarksNear(centre: Point, radius: number): Point[];
}

export function know(
  state: ClassicState,
  viewer: Viewer,
  botPlayer: BotPlayer = 'builtIn',
): ClassicKnowledge {
  const { map, humans, gold, turns, seen } = state;
  const latestPlayer =
    state.seat < humans.length ? state.seat : humans.findLastIndex(({ retired }) => !retired);
  const seat = followedSeat(viewer, latestPlayer);
  const sight = viewer.kind === 'omniscient' ? 'all' : state.sight;
  const knownTileAt = (x: number, y: number): string | undefined =>
    sight === 'all' || hasTile(seen, x, y) ? tileAt(state, x, y) : undefined;
  const botKind = botPlayer === 'module' ? botPlayer : state.strategy;
  const bots = state.bots.flatMap((bot) => knowBot(bot, { sight, humans, turns, botKind }) ?? []);

  const knowledge: ClassicKnowledge = {
    win: map.win,
    sight,
    humans,
    seat,
    isSpectator: viewer.kind === 'spectator',
    hasOwnSeat: viewer.kind === 'seat',
    lastWords: state.ending ? repliesFor(state, state.ending) : [],
    gold,
    bots,
    posts: state.bots.flatMap(({ standing }) => standing?.posts ?? []),
    sightings: state.bots.flatMap(({ lastSeen }) => lastSeen ?? []),
    botKind,
    attackersAt: indexAttackers(() => (state.ending ? [] : reachOfBots(knowledge))),
    at: itemAt(humans, seat).at,
    dangers: bots.filter((bot) => bot.age <= DANGER_TURNS && !isSoundAsleep(bot, turns)).map(({ at }) => at),
    botsRestIn: (ahead) => botKind !== 'module' && BOT_KINDS[botKind].restsOn(turns + ahead),
    tileAt: knownTileAt,
    landmarksNear: (centre, radius) =>
      mappedLandmarksNear(map, centre, radius).filter(({ x, y }) => isLandmarkTile(knownTileAt(x, y))),
    isOpen: (x, y) => (knownTileAt(x, y) ?? WALL) !== WALL,
    isUnknown: (x, y) => knownTileAt(x, y) === undefined,
    // V8 builds an object far more slowly if a spread comes first.
    ...publicKnowledge(state),
  };
  return knowledge;
}

/** Whether it sleeps next turn too, so that a player who steps on it has time to step off. */
export const isSoundAsleep = ({ isAsleep }: KnownBot, turns: number): boolean =>
  isAsleep && isSleepTurn(turns + 1);

const isLandmarkTile = (tile: string | undefined): boolean => tile === GOLD || tile === EXIT;

/** Where gold and exits were as the game began. This runs on every move, so it reads the rows directly. */
function mappedLandmarksNear({ rows }: ClassicMap, centre: Point, radius: number): Point[] {
  const found: Point[] = [];
  const left = Math.max(0, centre.x - radius);
  for (let y = Math.max(0, centre.y - radius); y <= centre.y + radius; y++) {
    const span = rows[y]?.slice(left, centre.x + radius + 1) ?? '';
    for (const tile of [GOLD, EXIT]) {
      for (let x = span.indexOf(tile); x >= 0; x = span.indexOf(tile, x + 1)) found.push({ x: left + x, y });
    }
  }
  return found;
}

type Moment = Observers & Pick<ClassicState, 'turns'> & Pick<ClassicKnowledge, 'botKind'>;

/** The built-in bots keep fixed rhythms, so a player who counts the turns knows this as well. */
function pauseOf(bot: Bot, { botKind, turns }: Moment): Pause | undefined {
  if (bot.asleep) return 'asleep';
  if (bot.villain) return villainRestsOn(bot.villain, turns) ? 'resting' : undefined;
  if (botKind === 'module') return undefined;
  if (BOT_KINDS[botKind].restsOn(turns)) return 'resting';
  return botKind === 'classic' && isAboutToLook(bot) ? 'looking' : undefined;
}

function pausedLastTurn({ look, villain }: Bot, { botKind, turns }: Moment): boolean {
  if (villain || botKind === 'module') return false;
  return BOT_KINDS[botKind].restsOn(turns - 1) || look?.turn === turns - 1;
}

function knowBot(bot: Bot, now: Moment): KnownBot | undefined {
  const { at, lastSeen, standing } = bot;
  const seenAt = (tile: Point, age: number): KnownBot => ({
    at: tile,
    age,
    isVillain: bot.villain !== undefined,
    isAsleep: bot.asleep === true,
    isOnPost: isOnPost(standing, tile),
  });
  const pause = pauseOf(bot, now);
  const stepsThisTurn = pause ? 0 : 1;
  if (isWatched(now, at)) return { ...seenAt(at, 0), pause, maxSteps: stepsThisTurn };
  if (!lastSeen) return undefined;

  const turnsAgo = now.turns - lastSeen.turn;
  const remembered = seenAt(lastSeen.at, Math.max(1, turnsAgo));
  // With live sight, a bot that cannot be seen is too far off to reach anyone this turn.
  if (now.sight !== 'look') return turnsAgo <= DANGER_TURNS ? remembered : undefined;
  if (turnsAgo > 1) return remembered;
  const stepsSinceSeen = turnsAgo === 0 || pausedLastTurn(bot, now) ? 0 : 1;
  return { ...remembered, maxSteps: stepsSinceSeen + stepsThisTurn };
}

/** The players see all that they do or suffer, and a bot's move if they could watch both ends of it. */
export function witnessed(knowledge: ClassicKnowledge, event: GameEvent): boolean {
  const isPlayer = (actor: Actor | undefined): boolean =>
    actor !== undefined && 'seat' in actor && actor.seat < knowledge.humans.length;
  return (
    isPlayer(event.actor) ||
    isPlayer(event.target) ||
    tilesOf(event).every((tile) => isWatched(knowledge, tile))
  );
}

export const isVisible = ({ age }: KnownBot): boolean => age === 0;

/** Whether it was seen so lately that it must still be about there. */
export const isRecent = ({ age }: KnownBot): boolean => age <= 1;

/** A bot that is too near for a walk to go on. */
export const closeBot = (knowledge: ClassicKnowledge): KnownBot | undefined =>
  knowledge.bots.find(
    (bot) =>
      isRecent(bot) && !isSoundAsleep(bot, knowledge.turns) && withinSteps(knowledge, CLOSE_STEPS, bot.at),
  );

export const underfoot = (knowledge: ClassicKnowledge): string | undefined =>
  knowledge.tileAt(knowledge.at.x, knowledge.at.y);

export const hasEnoughGold = ({ gold, win }: ClassicKnowledge): boolean => gold >= win;

export const canEscape = (knowledge: ClassicKnowledge): boolean =>
  underfoot(knowledge) === EXIT && hasEnoughGold(knowledge);

/** The tiles worth heading for, by the word that `travel` takes. */
export type Landmark = 'gold' | 'exit';

/** What the players need to get to next. */
export const nextLandmark = (knowledge: ClassicKnowledge): Landmark =>
  hasEnoughGold(knowledge) ? 'exit' : 'gold';

export function isLandmark(knowledge: Pick<ClassicKnowledge, 'tileAt'>, landmark: Landmark): TileTest {
  const tile = landmark === 'gold' ? GOLD : EXIT;
  return (x, y) => knowledge.tileAt(x, y) === tile;
}

// Where the bots can be before a player's next turn. Every bot acts once between two turns of any one player.

function tilesReachedBy({ at, age, maxSteps }: KnownBot, canEnter: TileTest): Reach['tiles'] {
  if (maxSteps === undefined) return [];
  // A bot that is out of sight may be anywhere on the way, or still where it was seen.
  if (age > 0) return new Flood([at], canEnter, { limit: maxSteps }).tiles();
  return maxSteps > 0 ? neighbours(at).filter(({ x, y }) => canEnter(x, y)) : [];
}

/** Ground that has not been seen may be open. */
export function reachOfBots({ bots, botKind, humans, tileAt }: ClassicKnowledge): Reach[] {
  const name = botKind === 'hunter' ? 'hunter' : 'bot';
  const canEnter: TileTest = (x, y) => tileAt(x, y) !== WALL;
  // A villain who wakes under a player catches them without a step.
  const ownTile = ({ at, age, maxSteps }: KnownBot): Point[] =>
    age === 0 && maxSteps && activeHumans({ humans }).some((human) => samePoint(human.at, at)) ? [at] : [];
  return bots.map((bot) => ({
    attacker: { name: bot.isVillain ? 'villain' : name, at: bot.at },
    tiles: [...tilesReachedBy(bot, canEnter), ...ownTile(bot)],
  }));
}
