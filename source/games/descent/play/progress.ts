// A run's score and outcome. Only a floor's first rounds pay for speed and for kills, so there is no reason to camp.

import { mapValues, pickBy, sum, union } from 'es-toolkit';
import type { Outcome, Progress } from '../../../engine/rules.ts';
import type { ScorePart } from '../../../extras/scoring.ts';
import { formatNumber, plural } from '../../../util/text.ts';
import { lairDepthIn, zoneOf } from '../content/perils.ts';
import { FEATS, PRIZES } from '../content/rewards.ts';
import type { Board } from '../rules/board.ts';
import { nameOfCause } from '../rules/happenings.ts';
import { isLost } from './round.ts';
import type { SingleFloor } from './single-floor.ts';
import { isPuzzle } from './single-floor.ts';
import type { DescentState } from './state.ts';

export const POINTS = {
  floor: 50,
  quickRounds: 16,
  quickRound: 15,
  multiKill: 10,
  feat: 100,
  boss: 100,
  deepFloor: 150,
};
export const MOST_STREAK = 4;
/** Each step of peril adds this share of the rest. */
const PERIL_BONUS = 0.25;

export const multiKillPoints = (kills: number): number => (kills > 1 ? POINTS.multiKill * kills ** 2 : 0);

export const isFeatDone = (board: Board): boolean =>
  board.floor.feat !== null && FEATS[board.floor.feat].isDone(board);

/** What the floor in play would pay if it were cleared now, by the name of each part. */
export function floorPay(
  state: Pick<DescentState, 'board' | 'depth' | 'edition' | 'streak' | 'peril'>,
): Record<string, number> {
  const { board, depth, edition, streak, peril } = state;
  const clearing = {
    floors: POINTS.floor,
    lair: POINTS.boss,
    deep: POINTS.deepFloor * (depth - lairDepthIn(edition)),
  };
  const parts = {
    Floors: clearing[zoneOf(state)],
    Speed:
      board.floor.goal === 'captive' ? 0 : POINTS.quickRound * Math.max(0, POINTS.quickRounds - board.round),
    'Multi-kills': multiKillPoints(board.tally.bestKills),
    Feats: isFeatDone(board) ? POINTS.feat : 0,
    Trophy: (board.floor.prize && PRIZES[board.floor.prize.kind].points) ?? 0,
  };
  const plain = sum(Object.values(parts));
  const bonuses = { Streak: plain * (streak - 1), Peril: Math.round(plain * streak * peril * PERIL_BONUS) };
  return pickBy({ ...parts, ...bonuses }, (points) => points > 0) as Record<string, number>;
}

const added = (points: DescentState['points'], more: DescentState['points']): DescentState['points'] => ({
  ...points,
  ...mapValues(more, (amount, name) => amount + (points[name] ?? 0)),
});

/** The state with a cleared floor's pay in its score, and its streak carried on. */
export function withFloorPaid(state: DescentState, paid: DescentState['points']): DescentState {
  const { board, points, deepPoints, streak, feats } = state;
  return {
    ...state,
    ...(zoneOf(state) === 'deep'
      ? { deepPoints: deepPoints + sum(Object.values(paid)) }
      : { points: added(points, paid) }),
    streak: board.tally.wasHurt ? 1 : Math.min(MOST_STREAK, streak + 1),
    feats: feats + Number(isFeatDone(board)),
  };
}

export const withDeepKept = (state: DescentState): DescentState => ({
  ...state,
  points: state.deepPoints > 0 ? added(state.points, { 'The Deep': state.deepPoints }) : state.points,
  deepPoints: 0,
});

/** The order in which the parts are listed. Any that only an earlier edition has come after these. */
const PART_ORDER = ['Floors', 'Speed', 'Multi-kills', 'Feats', 'Trophy', 'Streak', 'Peril', 'The Deep'];

export const partsOf = (points: DescentState['points']): ScorePart[] =>
  union(PART_ORDER, Object.keys(points)).flatMap((label) =>
    points[label] ? { label, points: points[label] } : [],
  );

export const scoreOf = ({ points }: Pick<DescentState, 'points'>): number => sum(Object.values(points));

/** "floor 3", "the lair" or "Deep 2". */
export function stageName(place: Pick<DescentState, 'depth' | 'edition'>): string {
  if (place.depth === 0) return 'the lessons';
  const names = {
    floors: `floor ${place.depth}`,
    lair: 'the lair',
    deep: `Deep ${place.depth - lairDepthIn(place.edition)}`,
  };
  return names[zoneOf(place)];
}

function winStory(state: DescentState, who: string, cause: string): string {
  const slew = `${who} brought the dungeon down on the ${state.boss}`;
  if (zoneOf(state) !== 'deep') return `${slew}.`;
  if (cause === 'home') return `${slew}, and came home from ${stageName(state)}.`;
  const fate = cause === 'gave up' ? cause : `fell to ${nameOfCause(cause)}`;
  const loss = state.deepPoints > 0 ? `, which keeps ${formatNumber(state.deepPoints)} points` : '';
  return `${slew}, and then ${fate} in ${stageName(state)}${loss}.`;
}

/** What went right or wrong on a single floor, which has no score. */
function singleOutcome(
  { board, kills }: DescentState,
  floor: SingleFloor,
  ending: { kind: string; cause: string },
): Outcome {
  const lost = (cause: string, story: string): Outcome => ({ won: false, cause, story, scores: [] });
  const { kind, cause } = ending;
  if (kind === 'quit') return lost(cause, 'You gave up.');
  if (cause === 'captive hurt') return lost(cause, 'The captive was hurt.');
  if (cause === 'out of turns') {
    const { killsLeft } = board.tally;
    return lost(cause, killsLeft ? `You were ${plural(killsLeft, 'kill')} short.` : 'You ran out of turns.');
  }
  if (kind === 'died')
    return lost(cause, `You ${isLost(board) ? 'fell to' : 'were hurt by'} ${nameOfCause(cause)}.`);
  const dead = sum(Object.values(kills));
  const toll = dead > 0 ? `, with ${plural(dead, 'foe')} dead` : '';
  const story = floor.isEscape
    ? 'That would have saved you.'
    : `${isPuzzle(floor) ? 'Solved' : 'Cleared'}${toll}.`;
  return { won: true, cause, story, scores: [] };
}

function outcomeOf(state: DescentState): Outcome | undefined {
  const { ending, board, depth } = state;
  if (!ending) return undefined;
  if (state.world.single) return singleOutcome(state, state.world.single, ending);
  const scores = [
    ['', 'Points'],
    ...partsOf(state.points).map(({ label, points }) => [label, `${points}`]),
    ['Score', `${scoreOf(state)}`],
  ];
  const who = board.players.length > 1 ? 'The party' : 'You';
  if (ending.kind === 'won')
    return { won: true, cause: `slew the ${state.boss}`, story: winStory(state, who, ending.cause), scores };
  const where = `${depth > 0 && zoneOf(state) === 'floors' ? 'on' : 'in'} ${stageName(state)}`;
  const fate = ending.kind === 'quit' ? 'gave up' : `fell to ${nameOfCause(ending.cause)}`;
  return { won: false, cause: `${ending.cause} ${where}`, story: `${who} ${fate} ${where}.`, scores };
}

export const progress = (state: DescentState): Progress => ({
  turns: state.turns,
  gold: state.goldFound,
  mapName: state.world.name,
  outcome: outcomeOf(state),
});
