// The course of a run: its start, each new floor, and what the player is told on the way.

import { sortBy, uniq, uniqBy } from 'es-toolkit';
import type { Random } from '../../../bot-api.ts';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { UserError } from '../../../engine/problem.ts';
import { randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { BOSSES, FOES } from '../content/foes.ts';
import { GOALS, objectiveOn } from '../content/goals.ts';
import { difficultyOf, EDITION, lairDepthIn, zoneOf } from '../content/perils.ts';
import { CURSES } from '../content/rewards.ts';
import { cursesTaken, twistAt } from '../content/twists.ts';
import { generateFloor } from '../maps/generator.ts';
import { LESSON_COUNT, lessonAt, SHRINE_LESSON } from '../maps/lessons.ts';
import { firstStairs, type Stair } from '../maps/stairs.ts';
import type { DescentOptions } from '../options.ts';
import { type Board, type DescentPlayer, isStanding, partySize } from '../rules/board.ts';
import { featuresIn, KEG } from '../rules/terrain.ts';
import { gridDistance, TILE_COUNT, type TileId } from '../rules/tiles.ts';
import { outfitOf, termsOf } from './daily.ts';
import { stageName } from './progress.ts';
import { type DescentReply, told } from './replies.ts';
import { announceArrivals, windUpAll } from './round.ts';
import type { Hero } from './set-up.ts';
import { setUp, withParty } from './set-up.ts';
import { isPuzzle, taskOn } from './single-floor.ts';
import type { DescentState, DescentWorld } from './state.ts';

/** Who is playing. */
type Party = readonly Pick<DescentPlayer, 'name' | 'retired'>[];

/** What a run carries from one floor to the next. */
type RunSoFar = Omit<DescentState, 'board' | 'depth' | 'lesson' | 'shrine'>;

function heroesOf(party: Party, run: RunSoFar): Hero[] {
  const { hearts, relics } = outfitOf(run);
  return party.map(({ name, retired }) => ({
    name,
    hearts,
    maxHearts: hearts,
    retired,
    relics: [...relics],
  }));
}

/** The state with the foes, terrain and relics on its board added to those met. */
export function noteMet(state: DescentState): DescentState {
  const { foes, kegs, tiles, players } = state.board;
  const terrain = featuresIn(tiles)
    .toSorted((one, other) => tiles.indexOf(one.symbol) - tiles.indexOf(other.symbol))
    .map(({ kind }) => kind);
  const here = [
    ...foes.map(({ kind }) => kind),
    ...terrain,
    ...(kegs.length > 0 ? ['keg'] : []),
    ...(state.board.goalPiece ? [state.board.goalPiece.kind] : []),
    ...players.flatMap(({ relics }) => relics),
  ];
  return here.every((thing) => state.met.includes(thing))
    ? state
    : { ...state, met: uniq([...state.met, ...here]) };
}

/** The chance that places the arrivals which are announced as a round ends. */
export const arrivalChance = ({ seed, depth }: Pick<DescentState, 'seed' | 'depth'>, round: number): Random =>
  randomFor(seed, 'arrivals', depth, round);

export function enterFloor(
  run: RunSoFar,
  depth: number,
  stair: Stair,
  heroes: readonly Hero[],
  gold: number,
): DescentState {
  const players = partySize(heroes);
  const twist = twistAt({ ...run, depth });
  const difficulty = difficultyOf({ ...run, depth }, players, twist?.adds);
  const board = setUp(generateFloor({ ...run, depth, stair, difficulty, players, twist }), heroes, gold);
  windUpAll(board);
  announceArrivals(board, arrivalChance({ seed: run.seed, depth }, 0));
  const highlights = run.highlights && {
    highlights: { ...run.highlights, heartsLost: [...run.highlights.heartsLost, 0] },
  };
  return noteMet({
    ...run,
    ...highlights,
    depth,
    lesson: null,
    shrine: null,
    headway: null,
    cheers: [],
    board,
  });
}

/** Begins the run proper. Nothing that happened in the lessons counts toward it. */
export function enterFirstFloor(
  run: RunSoFar,
  party: Party,
  stair = itemAt(firstStairs(run.seed), 0),
): DescentState {
  return enterFloor(
    { ...run, damage: {}, kills: {}, goldFound: 0, turns: 0 },
    1,
    stair,
    heroesOf(party, run),
    0,
  );
}

export function enterLesson(run: RunSoFar, lesson: number, party: Party): DescentState {
  const board = withParty(lessonAt(lesson).single.opening, party);
  return noteMet({ ...run, depth: 0, lesson, shrine: null, headway: null, board });
}

export function startRun(world: DescentWorld, setup: Setup<DescentOptions>): DescentState {
  const { seed, kit = world.daily?.kit ?? 'wanderer', peril = 0, lessons } = setup;
  const run: RunSoFar = {
    world,
    edition: EDITION,
    seed,
    kit,
    peril,
    earlier: null,
    lastSeat: 0,
    met: [],
    explained: [],
    damage: {},
    kills: {},
    goldFound: 0,
    ...(world.daily && { highlights: { heartsLost: [], bestKills: 0 } }),
    boss: randomFor(seed, 'boss').pick(BOSSES) ?? 'dragon',
    points: {},
    deepPoints: 0,
    streak: 1,
    feats: 0,
    cheers: [],
    headway: null,
    turns: 0,
    ending: null,
  };
  const party = partyNames(setup).map((name) => ({ name, retired: false }));
  if (world.single) {
    if (isPuzzle(world.single) && party.length > 1) throw new UserError('a puzzle is for one player');
    const board = withParty(world.single.opening, party);
    return noteMet({ ...run, depth: 0, lesson: null, shrine: null, board });
  }
  return lessons === 'on' ? enterLesson(run, 0, party) : enterFirstFloor(run, party);
}

/** What is said on coming to a lesson, a floor or a shrine. */
export function arrivalLines(state: Omit<DescentState, 'seed' | 'earlier' | 'lastSeat'>): DescentReply[] {
  const { lesson, depth, edition, shrine, board, boss } = state;
  const { name: title, single } = state.world;
  if (single) return told('lesson', `${title}. Goal: ${taskOn(single, board)}. ${single.about}`.trim());
  if (lesson !== null && shrine) return told('lesson', SHRINE_LESSON);
  if (lesson !== null) {
    const { name, single: room } = lessonAt(lesson);
    return told(
      'lesson',
      `Lesson ${lesson + 1} of ${LESSON_COUNT}: ${name}. ${room.about} Type skip to start the run.`,
    );
  }
  if (shrine && zoneOf(state) === 'lair')
    return told(
      'good',
      `The ${boss} is dead, and the run is won. WAIT goes home. A stair goes on into the Deep, whose points you keep only by leaving alive.`,
    );
  if (shrine) return told('good', `A shrine. You rest by its flame, with ${board.gold} gold to spend.`);
  const { kind, goal, curses } = board.floor;
  const { name, about } = FLOOR_KINDS[kind];
  const place = {
    floors: `Floor ${depth} of ${lairDepthIn(edition) - 1}: `,
    lair: '',
    deep: `${stageName(state)}: `,
  };
  const curse = cursesTaken(state, curses).at(-1);
  const terms = depth === 1 ? termsOf(state.world) : [];
  return [
    ...told('new', ...terms.map(({ label, name, rule }) => `${label}: ${name}. ${rule}`)),
    [zoneOf(state) === 'lair' ? 'plain' : 'good', `${place[zoneOf(state)]}${name}. ${about}`],
    ...(depth === 1 ? told('new', `The ${boss} waits at the bottom. ${FOES[boss].rule}`) : []),
    ...(curse ? told('new', `Curse: ${CURSES[curse].name}. ${CURSES[curse].rule}`) : []),
    ['new', `Goal: ${state.explained.includes(goal) ? `${objectiveOn(board)}.` : GOALS[goal].rule}`],
  ];
}

// Each foe and terrain is introduced by one line, once a run. Nobody would read six such lines at once, so each
// waits until its subject is near, and only one is said after each action.

/** How near a keg, terrain or sleeping foe must be. A foe that is awake is explained wherever it is. */
const NEAR = 3;

interface Subject {
  readonly name: string;
  readonly rule: string;
  /** The lowest is explained first. It is below 0 for a foe that is awake. */
  readonly rank: number;
}

function tilesWith({ tiles }: Board, symbol: string): TileId[] {
  const found = [];
  for (let tile = tiles.indexOf(symbol); tile >= 0; tile = tiles.indexOf(symbol, tile + 1)) found.push(tile);
  return found;
}

function unexplainedOn(board: Board, explained: readonly string[]): Subject[] {
  const party = board.players.filter(isStanding);
  const distanceOf = (tile: TileId): number => Math.min(...party.map(({ at }) => gridDistance(at, tile)));
  // This runs on every action, so the floor is searched only for terrain that is there and is still new.
  const ground = featuresIn(board.tiles)
    .filter(({ kind }) => !explained.includes(kind))
    .flatMap(({ kind, symbol, rule }) =>
      tilesWith(board, symbol).map((tile) => ({ name: kind, rule, rank: distanceOf(tile) })),
    );
  const pieces = [
    ...board.foes.map(({ kind, at, asleep }) => ({
      name: kind,
      rule: FOES[kind].rule,
      rank: distanceOf(at) - (asleep ? 0 : TILE_COUNT),
    })),
    ...board.kegs.map(({ at }) => ({ name: 'keg', rule: KEG.rule, rank: distanceOf(at) })),
  ];
  return [...pieces.filter(({ name }) => !explained.includes(name)), ...ground];
}

/** The lines that are due, and the state in which they have been said. A lesson does its own explaining. */
export function introduce(state: DescentState): { state: DescentState; lines: DescentReply[] } {
  const { board, explained, lesson, shrine } = state;
  const due =
    lesson !== null || shrine || board.cleared || isPuzzle(state.world.single)
      ? []
      : unexplainedOn(board, explained).filter(({ rank }) => rank <= NEAR);
  if (due.length === 0) return { state, lines: [] };
  const ranked = uniqBy(sortBy(due, ['rank']), ({ name }) => name);
  // A foe that is awake may strike next turn, so it is explained at once.
  const subjects = ranked.filter(({ rank }, index) => index === 0 || rank < 0);
  return {
    state: { ...state, explained: [...explained, ...subjects.map(({ name }) => name)] },
    lines: subjects.map(({ name, rule }) => ['new', `New: ${name}. ${rule}`]),
  };
}
