// The descent, from a line of text to the next state. The play of a floor is in actions.ts and round.ts.
import { sumBy } from 'es-toolkit';
import { invalidCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import { randomFor } from '../../../engine/random.ts';
import type { Result } from '../../../engine/rules.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { LESSONS } from '../content/lessons.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import { drawFloor } from '../view/drawing.ts';
import { type Action, perform, refusalOf } from './actions.ts';
import { toSave, workingCopy } from './board.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { eventOf } from './events.ts';
import type { Happening } from './happenings.ts';
import { arrivalLines, introductions, inventoryLines, replyTo } from './replies.ts';
import { endRound, isLost, isRoundOver } from './round.ts';
import { enterFloor, enterLesson, noteMet } from './run.ts';
import { buy, enterShrine } from './shrine.ts';
import type { DescentState } from './state.ts';
import { pointOf } from './tiles.ts';

type DescentResult = Result<DescentState>;

const say = (state: DescentState, ...replies: string[]): DescentResult => ({ state, replies });

const namesOf = ({ board }: DescentState): string[] => board.players.map(({ name }) => name);

const milestone = ({ board }: DescentState, seat: Seat, kind: 'level' | 'win' | 'loss'): GameEvent => ({
  kind,
  actor: { seat },
  place: pointOf(itemAt(board.players, seat).at),
});

/** Goes on to a new lesson, floor or shrine, after what has been said so far. */
function arrive(
  { state, replies, events = [] }: DescentResult,
  next: DescentState,
  seat: Seat,
): DescentResult {
  const news = next.lesson === null ? introductions(state.met, next.met) : [];
  const level = next.shrine ? [] : [milestone(next, seat, 'level')];
  return {
    state: next,
    replies: [...replies, ...arrivalLines(next), ...news],
    events: [...events, ...level],
  };
}

function countCauses(counts: DescentState['kills'], causes: readonly string[]): DescentState['kills'] {
  const sums = { ...counts };
  for (const cause of causes) sums[cause] = (sums[cause] ?? 0) + 1;
  return sums;
}

function withTallies(state: DescentState, log: readonly Happening[]): DescentState {
  const damage = log.flatMap((each) => (each.kind === 'hurt' || each.kind === 'fell' ? each.cause : []));
  const kills = log.flatMap((each) => (each.kind === 'killed' ? each.cause : []));
  const gold = sumBy(log, (each) => (each.kind === 'tookGold' ? each.amount : 0));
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
  if (lesson !== null) return arrive(result, enterLesson(state, lesson + 1, namesOf(state)), seat);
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

/** Plays an action, and if it is the party's last, the rest of the round. */
function playAction(before: DescentState, seat: Seat, action: Action): DescentResult {
  const log: Happening[] = [];
  const board = workingCopy(before.board, log);
  const player = itemAt(board.players, seat);
  const refusal = refusalOf(board, player, action);
  if (refusal) return say(before, refusal());

  perform(board, player, action);
  const endsRound = board.cleared || isRoundOver(board);
  if (endsRound && !board.cleared)
    endRound(board, randomFor(before.seed, 'arrivals', before.depth, board.round));
  const state = noteMet(
    withTallies({ ...before, board: toSave(board), turns: before.turns + (endsRound ? 1 : 0) }, log),
  );
  const told = log.flatMap((happening) => replyTo(happening, board.players) ?? []);
  const replies = [
    ...(action.verb === 'wait' ? ['You wait.'] : []),
    ...told,
    ...introductions(before.met, state.met),
  ];
  const result = { state, replies, events: log.flatMap((happening) => eventOf(happening, seat) ?? []) };

  // Dying in the blast that kills the dragon is still a win.
  if (board.cleared) return finishFloor(result, seat);
  if (!isLost(board)) return result;
  if (state.lesson !== null)
    return arrive(
      { ...result, replies: [...replies, 'Try that again.'] },
      enterLesson(state, state.lesson, namesOf(state)),
      seat,
    );
  const cause = log.findLast((happening) => happening.kind === 'fell');
  return {
    ...result,
    state: { ...state, ending: { kind: 'died', cause: cause?.kind === 'fell' ? cause.cause : 'collapse' } },
    replies: [...replies, 'LOSE'],
  };
}

/** The party goes down once everyone has chosen to. */
function leaveShrine(before: DescentState, seat: Seat): DescentResult {
  const players = updateAt(before.board.players, seat, { actions: 0 });
  const state = { ...before, board: { ...before.board, players } };
  if (!isRoundOver(state.board)) return say(state, 'You are ready to go down.');
  return arrive(say(state), enterFloor(state, state.depth + 1, players, state.board.gold), seat);
}

export const seatsToAct = ({ board, ending }: DescentState): Seat[] =>
  ending ? [] : board.players.flatMap(({ actions }, seat) => (actions > 0 ? seat : []));

export function act(state: DescentState, seat: Seat, line: string): DescentResult {
  const command = parseCommand(line);
  switch (command.verb) {
    case 'wait':
      return state.shrine ? leaveShrine(state, seat) : playAction(state, seat, command);
    case 'move':
    case 'use':
      return state.shrine
        ? say(state, 'At a shrine you can BUY, or WAIT to go on down.')
        : playAction(state, seat, command);
    case 'buy':
      return buy(state, seat, command.name);
    case 'skip':
      if (state.lesson === null) return say(state, 'Only the lessons can be skipped.');
      return arrive(say(state), enterLesson(state, LESSONS.length, namesOf(state)), seat);
    case 'look':
      return say(state, ...drawFloor(state.board));
    case 'inventory':
      return say(state, ...inventoryLines(itemAt(state.board.players, seat), state.board.gold));
    case 'quit':
      return {
        state: { ...state, turns: state.turns + 1, ending: { kind: 'quit', cause: 'gave up' } },
        replies: ['LOSE'],
        events: [milestone(state, seat, 'loss')],
      };
    case 'invalid':
      return say(state, invalidCommand(line, PHRASES));
  }
}
