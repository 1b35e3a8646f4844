// The descent, from a line of text to the next state. The play of a floor is in actions.ts and round.ts.

import { range, sum, sumBy, union } from 'es-toolkit';
import { invalidCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { capitalise, formatNumber, plural } from '../../../util/text.ts';
import { goalOf } from '../content/goals.ts';
import { zoneOf } from '../content/perils.ts';
import { RELICS } from '../content/relics.ts';
import { FEATS } from '../content/rewards.ts';
import { LESSON_COUNT } from '../maps/lessons.ts';
import type { Board } from '../rules/board.ts';
import { ACTIONS_A_TURN, type DescentPlayer, isStanding, SCORING_ROUNDS } from '../rules/board.ts';
import {
  type Cause,
  eventsOf,
  type Happening,
  KINDS_OF_REPLY,
  ofKind,
  playerDoes,
  replyTo,
} from '../rules/happenings.ts';
import { UNREACHABLE } from '../rules/steps.ts';
import { OFF_BOARD, pointOf } from '../rules/tiles.ts';
import type { WorkingBoard } from '../rules/working-board.ts';
import { drawFloor, keyTo } from '../view/drawing.ts';
import { type Action, perform, refusalOf, waysToUse } from './actions.ts';
import { type DescentCommand, PHRASES, parseCommand } from './commands.ts';
import { floorPay, isFeatDone, multiKillPoints, POINTS, withDeepKept, withFloorPaid } from './progress.ts';
import type { DescentReply, DescentResult } from './replies.ts';
import { told, toResult } from './replies.ts';
import { isLost, isRoundOver } from './round.ts';
import {
  arrivalChance,
  arrivalLines,
  enterFirstFloor,
  enterFloor,
  enterLesson,
  introduce,
  noteMet,
} from './run.ts';
import { buy, chosenWay, enterShrine, stairsBelow } from './shrine.ts';
import type { SingleFloor } from './single-floor.ts';
import { endRoundOf, isPuzzle, verdictOn } from './single-floor.ts';
import type { DescentState } from './state.ts';
import { hasWon } from './state.ts';
import { noteTakeBack, takeBack } from './take-back.ts';
import { toSave, workingCopy } from './working-copy.ts';

const AT_SHRINE = 'At a shrine you can BUY, take STAIR 1 or STAIR 2, or WAIT.';

/** By the number of foes that have died in one round. */
const MULTI_KILLS = [undefined, undefined, 'Double kill', 'Triple kill', 'Four at once', 'Massacre'];

const say = (state: DescentState, ...replies: DescentReply[]): DescentResult => ({ state, replies });

function milestone({ board }: DescentState, seat: Seat, kind: 'level' | 'win' | 'loss'): GameEvent {
  // A player who has just given up is off the board, so the event goes to a friend.
  const actor = itemAt(board.players, seat).retired
    ? board.players.findIndex(({ retired }) => !retired)
    : seat;
  return { kind, actor: { seat: actor }, place: pointOf(itemAt(board.players, actor).at) };
}

/** Goes on to a new lesson, floor or shrine, after what has been said so far. */
function arrive({ replies, events = [] }: DescentResult, next: DescentState, seat: Seat): DescentResult {
  // A goal's rule is said once, as its first floor opens.
  const isFloor = next.lesson === null && !next.shrine;
  const news = introduce(
    isFloor ? { ...next, explained: union(next.explained, [next.board.floor.goal]) } : next,
  );
  const level = next.shrine ? [] : [milestone(next, seat, 'level')];
  return {
    state: news.state,
    replies: [...replies, ...arrivalLines(next), ...news.lines],
    events: [...events, ...level],
  };
}

function countCauses(
  counts: DescentState['kills'],
  blows: readonly { cause: Cause; hearts?: number }[],
): DescentState['kills'] {
  const sums = { ...counts };
  for (const { cause, hearts = 1 } of blows) sums[cause] = (sums[cause] ?? 0) + hearts;
  return sums;
}

/** `earlierKills` are those of this round, before the log began. */
function withTallies(state: DescentState, log: readonly Happening[], earlierKills: number): DescentState {
  const { highlights } = state;
  const damage = ofKind(log, 'hurt', 'fell');
  const kills = ofKind(log, 'killed');
  const gold = sumBy(ofKind(log, 'tookGold'), ({ amount }) => amount);
  if (damage.length === 0 && kills.length === 0 && gold === 0) return state;
  return {
    ...state,
    damage: countCauses(state.damage, damage),
    kills: countCauses(state.kills, kills),
    goldFound: state.goldFound + gold,
    ...(highlights && {
      highlights: {
        heartsLost: highlights.heartsLost.with(
          -1,
          (highlights.heartsLost.at(-1) ?? 0) + sum(Object.values(countCauses({}, damage))),
        ),
        bestKills: Math.max(highlights.bestKills, earlierKills + kills.length),
      },
    }),
  };
}

/** What the command has just earned or lost, in a few words each, with the tile to show them by. */
function cheersFor(before: DescentState, board: Board, log: readonly Happening[]): DescentState['cheers'] {
  if (before.lesson !== null || before.world.single) return [];
  const killed = ofKind(log, 'killed');
  const [lastKill, hit] = [killed.at(-1), ofKind(log, 'hurt', 'fell')[0]];
  const kills = before.board.tally.kills + killed.length;
  const gain = multiKillPoints(board.tally.bestKills) - multiKillPoints(before.board.tally.bestKills);
  const name = MULTI_KILLS[Math.min(kills, MULTI_KILLS.length - 1)];
  const whyUnpaid =
    before.board.round > SCORING_ROUNDS ? 'Too late to score' : `Beat ${board.tally.bestKills} to score`;
  const { feat } = board.floor;
  const isFeat = feat && FEATS[feat].staysDone && isFeatDone(board) && !isFeatDone(before.board);
  return [
    ...(lastKill && name ? [{ text: `${name}! ${gain > 0 ? `+${gain}` : whyUnpaid}`, at: lastKill.at }] : []),
    ...(lastKill && isFeat ? [{ text: `Feat! +${POINTS.feat}`, at: lastKill.at }] : []),
    ...(hit && before.streak > 1 ? [{ text: `Streak ×${before.streak} lost`, at: hit.at, isBad: true }] : []),
  ];
}

/** Notes when the party last gained on its goal, by getting nearer than ever or by doing more than walk. */
function headwayAfter(
  { headway }: DescentState,
  board: Board,
  log: readonly Happening[],
  endsRound: boolean,
): DescentState['headway'] {
  const hasActed = ofKind(log, 'pushed', 'slid', 'rolled', 'used', 'tookGold', 'tookKey').length > 0;
  if (!endsRound && !hasActed) return headway;
  const steps = Math.min(
    UNREACHABLE,
    ...board.players.filter(isStanding).map(({ at }) => goalOf(board).stepsToGo(board, at)),
  );
  return hasActed || !headway || steps < headway.steps
    ? { steps: Math.round(steps * 10) / 10, round: board.round }
    : headway;
}

/** Ends the run. Once the boss is dead, that is a win however it comes. */
function end(
  { state, replies, events = [] }: DescentResult,
  kind: 'died' | 'quit',
  cause: string,
  seat: Seat,
): DescentResult {
  if (state.world.single || !hasWon(state))
    return { state: { ...state, ending: { kind, cause } }, replies: [...replies, ['bad', 'LOSE']], events };
  const words =
    cause === 'home' || zoneOf(state) === 'lair' ? 'the way home is clear' : 'the Deep keeps its points';
  return {
    state: { ...state, ending: { kind: 'won', cause } },
    replies: [...replies, ['good', `WIN, the ${state.boss} is dead and ${words}`]],
    events: [...events, milestone(state, seat, 'win')],
  };
}

const goHome = (result: DescentResult, seat: Seat): DescentResult =>
  end({ ...result, state: withDeepKept(result.state) }, 'quit', 'home', seat);

/** Ends a single floor, if it is over. */
function judge(
  result: DescentResult,
  floor: SingleFloor,
  log: readonly Happening[],
  seat: Seat,
): DescentResult {
  const { state, replies, events = [] } = result;
  const verdict = verdictOn(floor, state.board);
  if (!verdict) return result;
  if (verdict !== 'won') {
    const hit = verdict === 'hurt' ? ofKind(log, 'hurt', 'fell').at(-1) : undefined;
    const miss = verdict === 'out of turns' ? told('bad', 'You are out of turns.') : [];
    return end({ ...result, replies: [...replies, ...miss] }, 'died', hit?.cause ?? verdict, seat);
  }
  return {
    state: { ...state, ending: { kind: 'won', cause: 'cleared' } },
    replies: [...replies, ['good', `WIN, the ${isPuzzle(floor) ? 'puzzle is solved' : 'floor is cleared'}`]],
    events: [...events, milestone(state, seat, 'win')],
  };
}

function finishFloor(result: DescentResult, seat: Seat): DescentResult {
  const { state, replies } = result;
  const { lesson, board } = state;
  if (lesson !== null && lesson + 1 < LESSON_COUNT)
    return arrive(result, enterLesson(state, lesson + 1, board.players), seat);
  const paid = lesson === null ? floorPay(state) : {};
  const scored = lesson === null ? withFloorPaid(state, paid) : state;
  const shrine = enterShrine(scored, paid);
  const { feat } = board.floor;
  const lines = [
    ...(feat && isFeatDone(board) ? told('good', `Feat: ${FEATS[feat].name}!`) : []),
    ...(lesson === null
      ? told('good', `Floor cleared, for ${formatNumber(sum(Object.values(paid)))} points.`)
      : []),
    ...(scored.streak > state.streak
      ? told('good', `Unhurt! The next floor pays ${scored.streak} times over.`)
      : []),
    ...shrine.lines,
  ];
  return arrive({ ...result, replies: [...replies, ...lines] }, shrine.state, seat);
}

/** Carries on from what a player has just done to a working copy: if that was the party's last turn, the round ends. */
function settle(
  before: DescentState,
  seat: Seat,
  board: WorkingBoard,
  opening: readonly DescentReply[],
): DescentResult {
  const endsRound = board.cleared || isRoundOver(board);
  if (endsRound && !board.cleared) endRoundOf(before.world.single, board, arrivalChance(before, board.round));
  const { log = [] } = board;
  const cheers = cheersFor(before, board, log);
  const after: DescentState = {
    ...before,
    board: toSave(board),
    turns: before.turns + (endsRound ? 1 : 0),
    streak: board.tally.wasHurt ? 1 : before.streak,
    cheers: cheers.length + before.cheers.length > 0 ? cheers : before.cheers,
    headway: headwayAfter(before, board, log, endsRound),
  };
  const { state, lines } = introduce(noteMet(withTallies(after, log, before.board.tally.kills)));
  const happened = log.flatMap((happening) => {
    const text = replyTo(happening, board.players);
    return text === undefined ? [] : told(KINDS_OF_REPLY[happening.kind] ?? 'plain', text);
  });
  const cheered = cheers.map(
    ({ text, isBad }): DescentReply => [isBad ? 'bad' : 'good', text.replace('×', 'x')],
  );
  const replies = [...opening, ...happened, ...cheered, ...lines];
  const result = { state, replies, events: log.flatMap((happening) => eventsOf(happening, seat)) };

  if (state.world.single) return judge(result, state.world.single, log, seat);
  // Falling in the very strike that meets the goal still clears the floor.
  if (board.cleared) return finishFloor(result, seat);
  if (!isLost(board)) return result;
  if (state.lesson === null)
    return end(result, 'died', ofKind(log, 'fell').at(-1)?.cause ?? 'collapse', seat);
  const again = enterLesson(state, state.lesson, board.players);
  return arrive({ ...result, replies: [...replies, 'Try that again.'] }, again, seat);
}

function playAction(before: DescentState, seat: Seat, action: Action): DescentResult {
  const board = workingCopy(before.board, []);
  const player = itemAt(board.players, seat);
  const refusal = refusalOf(board, player, action);
  if (refusal) return say(before, refusal());
  perform(board, player, action);
  const waits = `${playerDoes(board.players, seat, 'wait')}.`;
  return settle(before, seat, board, action.verb === 'wait' ? told('footstep', waits) : []);
}

/** Takes the way that the party has chosen. */
function goOn(result: DescentResult, seat: Seat): DescentResult {
  const { state } = result;
  const { shrine, lesson, depth, board } = state;
  const way = chosenWay(shrine?.votes.filter((_, voter) => !board.players[voter]?.retired) ?? []) ?? 1;
  if (way === 0) return goHome(result, seat);
  const stair = itemAt(shrine?.stairs.length ? shrine.stairs : stairsBelow(state), way - 1);
  const next =
    lesson === null
      ? enterFloor(state, depth + 1, stair, board.players, board.gold)
      : enterFirstFloor(state, board.players, stair);
  return arrive(result, next, seat);
}

/** The party goes on once everyone has chosen a way: a stair from 1, or 0 for home. */
function vote(before: DescentState, seat: Seat, way: number): DescentResult {
  if (!before.shrine) return say(before, 'The stairs are at the shrine, once this floor is cleared.');
  const players = updateAt(before.board.players, seat, { actions: 0 });
  const shrine = { ...before.shrine, votes: before.shrine.votes.with(seat, way) };
  const state = { ...before, shrine, board: { ...before.board, players } };
  if (isRoundOver(state.board)) return goOn(say(state), seat);
  return say(
    state,
    `${itemAt(players, seat).name} is ready to ${way === 0 ? 'go home' : `take stair ${way}`}.`,
  );
}

/** One who gives up leaves the board for good. The run goes on for as long as a friend is left standing. */
function quit(before: DescentState, seat: Seat): DescentResult {
  const { name } = itemAt(before.board.players, seat);
  const players = updateAt(before.board.players, seat, {
    retired: true,
    at: OFF_BOARD,
    hearts: 0,
    actions: 0,
  });
  if (!players.some(isStanding)) {
    const last = say({ ...before, turns: before.turns + 1 });
    if (hasWon(before)) return before.shrine ? goHome(last, seat) : end(last, 'quit', 'gave up', seat);
    return end({ ...last, events: [milestone(before, seat, 'loss')] }, 'quit', 'gave up', seat);
  }
  const board = { ...before.board, players };
  const farewell = `${name} gives up, and leaves the dungeon.`;
  if (!before.shrine) return settle(before, seat, workingCopy(board, []), [farewell]);
  const result = say({ ...before, board }, farewell);
  return isRoundOver(board) ? goOn(result, seat) : result;
}

/** QUIT, on any turn. The last player standing first lifts a fallen friend, so that the run goes on for them. */
export function retire(state: DescentState, seat: Seat): Result<DescentState> {
  const { board } = state;
  const isOtherStanding = board.players.some((player, other) => other !== seat && isStanding(player));
  const fallen = board.players.findIndex(({ retired }, other) => other !== seat && !retired);
  if (isOtherStanding || fallen < 0) return act(state, seat, 'QUIT');
  const players = updateAt(board.players, fallen, { hearts: 1, actions: ACTIONS_A_TURN });
  const result = act({ ...state, board: { ...board, players } }, seat, 'QUIT');
  return {
    ...result,
    replies: [...result.replies, `${itemAt(players, fallen).name} gets up, with one heart.`],
  };
}

export const hasRetired = ({ board }: DescentState, seat: Seat): boolean =>
  board.players[seat]?.retired ?? false;

export const seatsToAct = ({ board, ending }: DescentState): Seat[] =>
  ending ? [] : range(board.players.length).filter((seat) => itemAt(board.players, seat).actions > 0);

export function act(state: DescentState, seat: Seat, line: string): Result<DescentState> {
  const command = parseCommand(line);
  const result = obey(state, seat, command, line);
  return toResult(
    command.verb === 'back' ? result : { ...result, state: noteTakeBack(state, result.state, seat) },
  );
}

function obey(state: DescentState, seat: Seat, command: DescentCommand, line: string): DescentResult {
  switch (command.verb) {
    case 'wait':
      return state.shrine ? vote(state, seat, hasWon(state) ? 0 : 1) : playAction(state, seat, command);
    case 'stair':
      if (state.shrine && !['1', '2'].includes(command.way))
        return say(state, 'Which stair? You can STAIR 1 or STAIR 2.');
      return vote(state, seat, Number(command.way));
    case 'move':
    case 'use':
      return state.shrine ? say(state, AT_SHRINE) : playAction(state, seat, command);
    case 'aim':
      return say(
        state,
        state.shrine ? AT_SHRINE : waysToUse(state.board, itemAt(state.board.players, seat), command.relic),
      );
    case 'back':
      return takeBack(state, seat);
    case 'buy':
      return buy(state, seat, command.name);
    case 'skip':
      if (state.lesson === null) return say(state, 'Only the lessons can be skipped.');
      return arrive(say(state), enterFirstFloor(state, state.board.players), seat);
    case 'look':
      return say(state, ...told('drawing', ...drawFloor(state.board), keyTo(state.board)));
    case 'inventory':
      return say(state, ...inventoryLines(itemAt(state.board.players, seat), state.board.gold));
    case 'quit':
      return quit(state, seat);
    case 'invalid':
      return say(state, invalidCommand(line, PHRASES));
  }
}

function inventoryLines({ name, hearts, maxHearts, relics }: DescentPlayer, gold: number): string[] {
  return [
    `${name} has ${hearts} of ${plural(maxHearts, 'heart')}, and the purse holds ${gold} gold.`,
    ...relics.map((relic) => `${capitalise(relic)}: ${RELICS[relic].rule}`),
  ];
}
