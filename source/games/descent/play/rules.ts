// The descent, from a line of text to the next state. The play of a floor is in actions.ts and round.ts.
import { range, sumBy } from 'es-toolkit';
import { invalidCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { randomFor } from '../../../engine/random.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import { LESSONS } from '../content/lessons.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import { RELICS } from '../content/relics.ts';
import { ACTIONS_A_TURN, type DescentPlayer, isStanding } from '../rules/board.ts';
import { type Cause, eventsOf, type Happening, ofKind, replyTo } from '../rules/happenings.ts';
import { OFF_BOARD, pointOf } from '../rules/tiles.ts';
import type { WorkingBoard } from '../rules/working-board.ts';
import { drawFloor, keyTo } from '../view/drawing.ts';
import { type Action, perform, refusalOf, waysToUse } from './actions.ts';
import { type DescentCommand, PHRASES, parseCommand } from './commands.ts';
import { endRound, isLost, isRoundOver } from './round.ts';
import { arrivalLines, enterFloor, enterLesson, introduce, noteMet } from './run.ts';
import { buy, enterShrine } from './shrine.ts';
import type { DescentState } from './state.ts';
import { noteTakeBack, takeBack } from './take-back.ts';
import { toSave, workingCopy } from './working-copy.ts';

type DescentResult = Result<DescentState>;

const AT_SHRINE = 'At a shrine you can BUY, or WAIT to go on down.';

const say = (state: DescentState, ...replies: string[]): DescentResult => ({ state, replies });

function milestone({ board }: DescentState, seat: Seat, kind: 'level' | 'win' | 'loss'): GameEvent {
  // A player who has just given up is off the board, so the event goes to a friend.
  const actor = itemAt(board.players, seat).retired
    ? board.players.findIndex(({ retired }) => !retired)
    : seat;
  return { kind, actor: { seat: actor }, place: pointOf(itemAt(board.players, actor).at) };
}

/** Goes on to a new lesson, floor or shrine, after what has been said so far. */
function arrive({ replies, events = [] }: DescentResult, next: DescentState, seat: Seat): DescentResult {
  const news = introduce(next);
  const level = next.shrine ? [] : [milestone(next, seat, 'level')];
  return {
    state: news.state,
    replies: [...replies, ...arrivalLines(next), ...news.lines],
    events: [...events, ...level],
  };
}

function countCauses(
  counts: DescentState['kills'],
  blows: readonly { cause: Cause }[],
): DescentState['kills'] {
  const sums = { ...counts };
  for (const { cause } of blows) sums[cause] = (sums[cause] ?? 0) + 1;
  return sums;
}

function withTallies(state: DescentState, log: readonly Happening[]): DescentState {
  const damage = ofKind(log, 'hurt', 'fell');
  const kills = ofKind(log, 'killed');
  const gold = sumBy(ofKind(log, 'tookGold'), ({ amount }) => amount);
  if (damage.length === 0 && kills.length === 0 && gold === 0) return state;
  return {
    ...state,
    damage: countCauses(state.damage, damage),
    kills: countCauses(state.kills, kills),
    goldFound: state.goldFound + gold,
  };
}

function finishFloor(result: DescentResult, seat: Seat): DescentResult {
  const { state, replies, events = [] } = result;
  const { lesson, depth, board } = state;
  if (lesson !== null) return arrive(result, enterLesson(state, lesson + 1, board.players), seat);
  const cleared = {
    ...state,
    roundsSpared: state.roundsSpared + Math.max(0, board.floor.collapseAt - board.round),
  };
  if (depth < LAIR_DEPTH) return arrive(result, enterShrine(cleared), seat);
  return {
    state: { ...cleared, ending: { kind: 'won', cause: 'dragon' } },
    replies: [...replies, 'WIN, the dragon is dead and the way home is clear'],
    events: [...events, milestone(state, seat, 'win')],
  };
}

/** Carries on from what a player has just done to a working copy: if that was the party's last turn, the round ends. */
function settle(
  before: DescentState,
  seat: Seat,
  board: WorkingBoard,
  opening: readonly string[],
): DescentResult {
  const endsRound = board.cleared || isRoundOver(board);
  if (endsRound && !board.cleared)
    endRound(board, randomFor(before.seed, 'arrivals', before.depth, board.round));
  const { log = [] } = board;
  const { state, lines } = introduce(
    noteMet(withTallies({ ...before, board: toSave(board), turns: before.turns + (endsRound ? 1 : 0) }, log)),
  );
  const told = log
    .map((happening) => replyTo(happening, board.players))
    .filter((reply) => reply !== undefined);
  const replies = [...opening, ...told, ...lines];
  const result = { state, replies, events: log.flatMap((happening) => eventsOf(happening, seat)) };

  // Dying in the blast that kills the dragon is still a win.
  if (board.cleared) return finishFloor(result, seat);
  if (!isLost(board)) return result;
  if (state.lesson !== null)
    return arrive(
      { ...result, replies: [...replies, 'Try that again.'] },
      enterLesson(state, state.lesson, board.players),
      seat,
    );
  const cause = ofKind(log, 'fell').at(-1)?.cause ?? 'collapse';
  return {
    ...result,
    state: { ...state, ending: { kind: 'died', cause } },
    replies: [...replies, 'LOSE'],
  };
}

function playAction(before: DescentState, seat: Seat, action: Action): DescentResult {
  const board = workingCopy(before.board, []);
  const player = itemAt(board.players, seat);
  const refusal = refusalOf(board, player, action);
  if (refusal) return say(before, refusal());
  perform(board, player, action);
  const waits = board.players.length > 1 ? `${player.name} waits.` : 'You wait.';
  return settle(before, seat, board, action.verb === 'wait' ? [waits] : []);
}

function goDown(result: DescentResult, seat: Seat): DescentResult {
  const { state } = result;
  return arrive(result, enterFloor(state, state.depth + 1, state.board.players, state.board.gold), seat);
}

/** The party goes down once everyone has chosen to. */
function leaveShrine(before: DescentState, seat: Seat): DescentResult {
  const players = updateAt(before.board.players, seat, { actions: 0 });
  const state = { ...before, board: { ...before.board, players } };
  if (isRoundOver(state.board)) return goDown(say(state), seat);
  return say(state, `${itemAt(players, seat).name} is ready to go down.`);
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
  if (!players.some(isStanding))
    return {
      state: { ...before, turns: before.turns + 1, ending: { kind: 'quit', cause: 'gave up' } },
      replies: ['LOSE'],
      events: [milestone(before, seat, 'loss')],
    };
  const board = { ...before.board, players };
  const farewell = `${name} gives up, and leaves the dungeon.`;
  if (!before.shrine) return settle(before, seat, workingCopy(board, []), [farewell]);
  const result = say({ ...before, board }, farewell);
  return isRoundOver(board) ? goDown(result, seat) : result;
}

/** QUIT, on any turn. The last player standing first lifts a fallen friend, so that the run goes on for them. */
export function retire(state: DescentState, seat: Seat): DescentResult {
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

export function act(state: DescentState, seat: Seat, line: string): DescentResult {
  const command = parseCommand(line);
  const result = obey(state, seat, command, line);
  return command.verb === 'back' ? result : { ...result, state: noteTakeBack(state, result.state, seat) };
}

function obey(state: DescentState, seat: Seat, command: DescentCommand, line: string): DescentResult {
  switch (command.verb) {
    case 'wait':
      return state.shrine ? leaveShrine(state, seat) : playAction(state, seat, command);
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
      return arrive(say(state), enterLesson(state, LESSONS.length, state.board.players), seat);
    case 'look':
      return say(state, ...drawFloor(state.board), keyTo(state.board));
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
