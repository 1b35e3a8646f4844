// The course of a run: its start, and each new floor.
import { range, sortBy, uniq } from 'es-toolkit';
import type { Setup } from '../../../engine/options.ts';
import { partyNames } from '../../../engine/party.ts';
import { itemAt } from '../../../util/lists.ts';
import { KITS, type KitId } from '../content/kits.ts';
import { LESSONS } from '../content/lessons.ts';
import { difficultyOf, EDITION, LAIR_DEPTH } from '../content/perils.ts';
import { featuresIn } from '../content/terrain.ts';
import type { Deal } from '../maps/deal.ts';
import { dealDrawing } from '../maps/drawn.ts';
import { generateFloor } from '../maps/generator.ts';
import { generateLair } from '../maps/lair.ts';
import type { DescentOptions } from '../options.ts';
import { ACTIONS_A_TURN, type Board, isFree, partySize, terrainAt } from './board.ts';
import type { DescentState, Player, SavedBoard, World } from './state.ts';
import { stepsBetween } from './steps.ts';
import { OFF_BOARD, TILE_COUNT } from './tiles.ts';

/** What a player takes from one floor to the next. */
export type Hero = Pick<Player, 'name' | 'hearts' | 'maxHearts' | 'retired' | 'relics'>;

/** Who is playing. */
type Party = readonly Pick<Player, 'name' | 'retired'>[];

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
export function setUp({ start, ...deal }: Deal, heroes: readonly Hero[], gold: number): SavedBoard {
  const board: Board = {
    ...deal,
    round: 1,
    players: [],
    alarmed: false,
    gold,
    arrivals: [],
    arrivalCount: 0,
    cleared: false,
  };
  const safe = range(TILE_COUNT).filter((tile) => isFree(board, tile) && !terrainAt(board, tile).harmful);
  const tiles = sortBy(
    safe.map((tile) => ({ tile, steps: stepsBetween(board, start, tile) })),
    ['steps'],
  );
  const players = heroes.map(({ name, hearts, maxHearts, retired, relics }, seat): Player => {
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
    ...players.flatMap(({ relics }) => relics),
  ];
  return here.every((thing) => state.met.includes(thing))
    ? state
    : { ...state, met: uniq([...state.met, ...here]) };
}

type Run = Omit<DescentState, 'board' | 'depth' | 'lesson' | 'shrine'>;

export function enterFloor(run: Run, depth: number, heroes: readonly Hero[], gold: number): DescentState {
  const difficulty = difficultyOf(depth, run.peril, partySize(heroes));
  const deal =
    depth >= LAIR_DEPTH ? generateLair(run.seed, difficulty) : generateFloor(run.seed, depth, difficulty);
  return noteMet({ ...run, depth, lesson: null, shrine: null, board: setUp(deal, heroes, gold) });
}

/** Opens a lesson, or after the last, the run itself. Nothing that happened in the lessons counts toward it. */
export function enterLesson(run: Run, lesson: number, party: Party): DescentState {
  const fresh = { ...run, damage: {}, kills: {}, goldFound: 0 };
  const drawing = LESSONS[lesson];
  if (!drawing) return enterFloor({ ...fresh, turns: 0 }, 1, heroesOf(party, run.kit), 0);
  const { rows, awake = false, hearts, relics } = drawing;
  const heroes = party.map((member) => ({ ...member, hearts, maxHearts: hearts, relics: [...relics] }));
  const board = setUp(dealDrawing(rows, awake), heroes, 0);
  return noteMet({ ...fresh, depth: 0, lesson, shrine: null, board });
}

export function startRun(world: World, setup: Setup<DescentOptions>): DescentState {
  const { seed, kit = 'wanderer', peril = 0, lessons } = setup;
  const run: Run = {
    world,
    edition: EDITION,
    seed,
    kit,
    peril,
    takeBack: null,
    met: [],
    explained: [],
    damage: {},
    kills: {},
    goldFound: 0,
    roundsSpared: 0,
    turns: 0,
    ending: null,
  };
  const party = partyNames(setup).map((name) => ({ name, retired: false }));
  return enterLesson(run, lessons === 'on' ? 0 : LESSONS.length, party);
}
