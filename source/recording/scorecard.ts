// Works out the scorecard that a recording keeps, so that a score is read back and never worked out again.
import { uniq } from 'es-toolkit';
import type { Scorecard, ScoredGame } from '../scores/run.ts';
import { attemptAt, isFinished } from '../scores/run.ts';

/** The card for a state, given the one before it. */
export function nextScorecard(
  game: ScoredGame,
  last: Scorecard | undefined,
  state: unknown,
  assisted: boolean,
): Scorecard {
  const attempt = attemptAt(game, state);
  // An honest ending stands. Otherwise undo would cost a player their score, or buy a second try at the daily.
  if (last && isFinished(last) && !last.assisted)
    return {
      ...last,
      met: uniq([...last.met, ...attempt.met]),
      playedOn: last.playedOn || !isFinished(attempt),
    };
  const spansEditions = last?.spansEditions || attempt.edition !== game.scoring.edition;
  return { ...attempt, assisted, spansEditions, playedOn: false };
}
