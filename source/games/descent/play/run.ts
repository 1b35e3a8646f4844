// The course of a run: its start, each new floor, and what the player is told on the way.

import { sortBy, uniq, uniqBy } from 'es-toolkit';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { randomFor } from '../../../engine/random.ts';
import { itemAt } from '../../../util/lists.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { BOSSES, FOES } from '../content/foes.ts';
import { GOALS, objectiveOn } from '../content/goals.ts';
import { KITS, type KitId } from '../content/kits.ts';
import { LESSONS, SHRINE_LESSON } from '../content/lessons.ts';
import { difficultyOf, EDITION, lairDepthIn, zoneOf } from '../content/perils.ts';
import { CURSES } from '../content/rewards.ts';
import { type Deal, dealDrawing } from '../maps/drawn.ts';
import { generateFloor } from '../maps/generator.ts';
import { firstStairs, type Stair } from '../maps/stairs.ts';
import type { DescentOptions } from '../options.ts';
import {
  ACTIONS_A_TURN,
  type Board,
  type DescentPlayer,
  FRESH_TALLY,
  isFree,
  isStanding,
  partySize,
  terrainAt,
} from '../rules/board.ts';
import { stepsBetween } from '../rules/steps.ts';
import { featuresIn, KEG } from '../rules/terrain.ts';
import { gridDistance, OFF_BOARD, TILE_COUNT, type TileId, tilesInside } from '../rules/tiles.ts';
import { stageName } from './progress.ts';
import { type DescentReply, told } from './replies.ts';
import { announceArrivals, windUpAll } from './round.ts';
import type { DescentState, DescentWorld } from './state.ts';

/** What a player takes from one floor to the next. */
type Hero = Pick<DescentPlayer, 'name' | 'hearts' | 'maxHearts' | 'retired' | 'relics'>;

/** Who is playing. */
type Party = readonly Pick<DescentPlayer, 'name' | 'retired'>[];

function heroesOf(party: Party, kit: KitId): Hero[] {
  const { hearts, relics } = KITS[kit];
  return party.map(({ name, retired }) => ({
    name,
    hearts,
    maxHearts: hearts,
    retired,
    relics: [...relics],
  }));
}

/** Puts a party on a floor, each on the nearest safe tile to the start. */
export function setUp({ start, ...deal }: Deal, heroes: readonly Hero[], gold: number): Board {
  const board: Board = {
    ...deal,
    round: 1,
    players: [],
    alarmed: false,
    gold,
    arrivals: [],
    arrivalCount: 0,
    tally: FRESH_TALLY,
    cleared: false,
  };
  const taken = [deal.key, deal.floor.exit, ...deal.coins];
  const safe = tilesInside(board.floor).filter(
    (tile) => isFree(board, tile) && !terrainAt(board, tile).harmful && !taken.includes(tile),
  );
  const tiles = sortBy(
    safe.map((tile) => ({ tile, steps: stepsBetween(board, start, tile) })),
    ['steps'],
  );
  const players = heroes.map(({ name, hearts, maxHearts, retired, relics }, seat): DescentPlayer => {
    return {
      name,
      at: retired ? OFF_BOARD : itemAt(tiles, seat).tile,
      hearts: retired ? 0 : hearts,
      maxHearts,
      retired,
      actions: retired ? 0 : ACTIONS_A_TURN,
      exposed: false,
      refunded: false,
      relics,
      readyAt: {},
      spent: [],
    };
  });
  return { ...board, players };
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

type Run = Omit<DescentState, 'board' | 'depth' | 'lesson' | 'shrine'>;

export function enterFloor(
  run: Run,
  depth: number,
  stair: Stair,
  heroes: readonly Hero[],
  gold: number,
): DescentState {
  const players = partySize(heroes);
  const difficulty = difficultyOf({ ...run, depth }, players);
  const board = setUp(generateFloor({ ...run, depth, stair, difficulty, players }), heroes, gold);
  windUpAll(board);
  announceArrivals(board, randomFor(run.seed, 'arrivals', depth, 0));
  return noteMet({ ...run, depth, lesson: null, shrine: null, headway: null, cheers: [], board });
}

/** Begins the run proper. Nothing that happened in the lessons counts toward it. */
export function enterFirstFloor(
  run: Run,
  party: Party,
  stair = itemAt(firstStairs(run.seed), 0),
): DescentState {
  return enterFloor(
    { ...run, damage: {}, kills: {}, goldFound: 0, turns: 0 },
    1,
    stair,
    heroesOf(party, run.kit),
    0,
  );
}

export function enterLesson(run: Run, lesson: number, party: Party): DescentState {
  const { rows, awake = false, hearts, relics } = itemAt(LESSONS, lesson);
  const heroes = party.map((member) => ({ ...member, hearts, maxHearts: hearts, relics: [...relics] }));
  const board = setUp(dealDrawing(rows, awake), heroes, 0);
  return noteMet({ ...run, depth: 0, lesson, shrine: null, headway: null, board });
}

export function startRun(world: DescentWorld, setup: Setup<DescentOptions>): DescentState {
  const { seed, kit = 'wanderer', peril = 0, lessons } = setup;
  const run: Run = {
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
  return lessons === 'on' ? enterLesson(run, 0, party) : enterFirstFloor(run, party);
}

/** What is said on coming to a lesson, a floor or a shrine. */
export function arrivalLines(state: Omit<DescentState, 'seed' | 'earlier' | 'lastSeat'>): DescentReply[] {
  const { lesson, depth, edition, shrine, board, boss } = state;
  if (lesson !== null && shrine) return told('lesson', SHRINE_LESSON);
  if (lesson !== null) {
    const { title, text } = itemAt(LESSONS, lesson);
    return told(
      'lesson',
      `Lesson ${lesson + 1} of ${LESSONS.length}: ${title}. ${text} Type skip to start the run.`,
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
  const curse = curses.at(-1);
  return [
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
    lesson !== null || shrine || board.cleared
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
