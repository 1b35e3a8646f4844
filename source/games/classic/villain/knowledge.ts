// What the villains know: the ground that they have seen as it was then, and whoever is in their sight now.

import { once, range } from 'es-toolkit';
import { type GameEvent, tilesOf } from '../../../engine/events.ts';
import type { Outcome, Progress } from '../../../engine/rules.ts';
import type { Point } from '../../../engine/space.ts';
import { followedSeat, type Seat, type Viewer } from '../../../engine/viewer.ts';
import { pointsIn, type TileTest } from '../../../grid/geometry.ts';
import type { KnownGround } from '../../../grid/guidance.ts';
import { hasTile } from '../../../grid/tile-set.ts';
import { itemAt } from '../../../util/lists.ts';
import { villainRestsOn } from '../ai/bot-kinds.ts';
import { ALARM_TURNS } from '../ai/hunter.ts';
import { withinSight } from '../rules/sight.ts';
import {
  type ClassicState,
  type Ending,
  EXIT,
  FLOOR,
  GOLD,
  mapTileAt,
  villainAt,
  villainsOf,
  WALL,
} from '../rules/state.ts';
import { isSleepTurn } from '../rules/turns.ts';
import { NO_MEMORY, villainEyes } from '../rules/villain-sight.ts';
import type { PublicKnowledge } from '../view/knowledge.ts';
import { publicKnowledge } from '../view/knowledge.ts';

function storyFor(state: ClassicState, { kind, human }: Ending): string {
  const { name, at } = itemAt(state.humans, human);
  const catcher = villainAt(state, at);
  const isYou = catcher !== undefined && villainsOf(state).length === 1;
  switch (kind) {
    case 'caught':
      return `${isYou ? 'You' : (catcher?.name ?? 'Your pack')} caught ${name}. The gold stays in the dark.`;
    case 'blundered':
      return `${name} walked straight into ${isYou ? 'you' : (catcher?.name ?? 'your pack')}.`;
    case 'quit':
      return `${name} gave up. The dungeon is yours.`;
    case 'escaped':
      return `${name} slipped past you, and out into daylight.`;
  }
}

const CAUSES: Readonly<Record<Ending['kind'], string>> = {
  caught: 'caught an explorer',
  blundered: 'caught an explorer',
  quit: 'the explorers gave up',
  escaped: 'an explorer escaped',
};

/** The explorers' loss is the villains' win. */
function villainOutcome(state: ClassicState): Outcome | undefined {
  const { ending } = state;
  if (!ending) return undefined;
  const { kind } = ending;
  return { won: kind !== 'escaped', cause: CAUSES[kind], story: storyFor(state, ending), scores: [] };
}

export const villainProgress = (state: ClassicState): Progress => ({
  turns: state.turns,
  gold: 0,
  mapName: state.map.name,
  outcome: villainOutcome(state),
});

/** Someone in sight. */
interface Figure {
  readonly seat: Seat;
  readonly at: Point;
}

/** A classic game as a villain knows it. */
export interface VillainKnowledge extends PublicKnowledge, KnownGround {
  readonly seat: Seat;
  readonly botKind: ClassicState['strategy'];
  /** By seat. Who is playing is no secret. */
  readonly explorers: readonly { readonly name: string; readonly retired: boolean }[];
  /** Where the villains stand. */
  readonly eyes: readonly Point[];
  readonly prey: readonly Figure[];
  /** The other bots and villains in sight. */
  readonly pack: readonly Figure[];
  /** Where an explorer was lately, if none is in sight. */
  readonly trail: Point | undefined;
  /** The turns on which this seat has acted or rested. */
  readonly turnsTaken: number;
  /** How many more times it moves before it rests or sleeps. */
  readonly movesLeft: number;
  readonly isAsleep: boolean;
  readonly outcome: Outcome | undefined;
  /** Whether the game has ended in a catch, and not by a QUIT. */
  readonly hasCaught: boolean;
  readonly isInSight: TileTest;
  /** Undefined if it has not been seen. */
  tileAt(x: number, y: number): string | undefined;
  /** The known gold and exits, where an explorer must come sooner or later. */
  posts(): readonly Point[];
}

/** A rest always comes within this many turns. */
const REST_HORIZON = 6;

export function know(state: ClassicState, viewer: Viewer): VillainKnowledge {
  const { map, humans, turns, ending } = state;
  const seat = followedSeat(viewer, state.seat);
  const { at, villain, asleep = false } = itemAt(state.bots, seat - humans.length);
  const { seen, taken, trail } = state.villainMemory ?? NO_MEMORY;
  const eyes = villainEyes(state);
  const isInSight: TileTest = (x, y) => eyes.some((eye) => withinSight(eye, x, y));
  function tileAt(x: number, y: number): string | undefined {
    if (!hasTile(seen, x, y) && !isInSight(x, y)) return undefined;
    return hasTile(taken, x, y) ? FLOOR : mapTileAt(map, x, y);
  }
  const ifInSight = (figure: Figure): Figure[] =>
    figure.seat !== seat && isInSight(figure.at.x, figure.at.y) ? [figure] : [];
  const prey = humans.flatMap((human, index) =>
    human.retired ? [] : ifInSight({ seat: index, at: human.at }),
  );
  const turnsTaken = state.seat > seat ? turns + 1 : turns;
  const sitsOut = (turn: number): boolean =>
    villainRestsOn(villain, turn) || (turn === turns ? asleep : isSleepTurn(turn));
  const known = publicKnowledge(state);
  const { width, height } = known;

  return {
    seat,
    at,
    botKind: state.strategy,
    explorers: humans.map(({ name, retired = false }) => ({ name, retired })),
    eyes,
    prey,
    pack: state.bots.flatMap((bot, index) => ifInSight({ seat: humans.length + index, at: bot.at })),
    trail: prey.length === 0 && trail && turns - trail.turn <= ALARM_TURNS ? trail.at : undefined,
    turnsTaken,
    movesLeft: range(REST_HORIZON).findIndex((ahead) => sitsOut(turnsTaken + ahead)),
    isAsleep: asleep,
    outcome: villainOutcome(state),
    hasCaught: ending?.kind === 'caught' || ending?.kind === 'blundered',
    dangers: [],
    isInSight,
    tileAt,
    posts: once(() =>
      pointsIn({ x: 0, y: 0, width, height }).filter(({ x, y }) =>
        [GOLD, EXIT].includes(tileAt(x, y) ?? WALL),
      ),
    ),
    isOpen: (x, y) => (tileAt(x, y) ?? WALL) !== WALL,
    isUnknown: (x, y) => tileAt(x, y) === undefined,
    ...known,
  };
}

export const witnessed = ({ isInSight }: VillainKnowledge, event: GameEvent): boolean =>
  tilesOf(event).every(({ x, y }) => isInSight(x, y));
