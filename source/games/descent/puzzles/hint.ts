// What `hint` says in a puzzle: first what does the work, and then the answer.
import { uniq } from 'es-toolkit';
import type { Hint } from '../../../engine/pilot.ts';
import { DIRECTION_NAMES } from '../../../engine/space.ts';
import { capitalise, formatList } from '../../../util/text.ts';
import type { Action } from '../play/actions.ts';
import { arrivalChance } from '../play/run.ts';
import { isPuzzle, type SingleFloor } from '../play/single-floor.ts';
import type { DescentState } from '../play/state.ts';
import { nameOfCause, ofKind } from '../rules/happenings.ts';
import { type Findings, playOut, quickAnswer } from './search.ts';

function wordsFor(action: Action): string {
  if (action.verb === 'wait') return 'wait';
  return `${action.verb === 'use' ? capitalise(action.relic) : 'move'} ${DIRECTION_NAMES[action.direction]}`;
}

/** For a puzzle whose author left no nudge. It names the means, and keeps back the moves. */
function nudgeFor(floor: SingleFloor, answer: readonly Action[]): string {
  const kills = floor.isEscape ? [] : ofKind(playOut(floor, floor.opening, answer), 'killed');
  const causes = uniq(kills.map(({ cause }) => nameOfCause(cause)));
  if (causes.length > 0) return `The killing is done by ${formatList(causes, 'and')}.`;
  const relics = uniq(answer.flatMap((action) => (action.verb === 'use' ? capitalise(action.relic) : [])));
  if (relics.length > 0) return `You will need ${formatList(relics, 'and')}.`;
  return 'It needs no ability. Marks are safe to cross, and a shove moves them.';
}

/** Undefined if there is no puzzle, or it is too long to search now. The expert then gives its advice. */
export function hint(state: DescentState): Hint | undefined {
  const { single: floor, name } = state.world;
  if (!floor || !isPuzzle(floor)) return undefined;
  const answerFrom = (board: DescentState['board']): Findings =>
    quickAnswer(floor, board, (round) => arrivalChance(state, round));
  const [fromStart, fromHere] = [answerFrom(floor.opening), answerFrom(state.board)];
  const answer = fromHere.answers[0] ?? fromStart.answers[0];
  if (!answer) {
    const words = 'This puzzle has no answer.';
    return fromStart.isCutShort ? undefined : { puzzle: name, nudge: words, answer: words };
  }
  const moves = answer.map(wordsFor).join(', then ');
  const whole = fromStart.answers[0];
  return {
    puzzle: name,
    nudge: floor.nudge || (whole ? nudgeFor(floor, whole) : 'It can still be solved from here.'),
    answer: fromHere.answers[0] ? `${capitalise(moves)}.` : `Go back to the start, and ${moves}.`,
  };
}
