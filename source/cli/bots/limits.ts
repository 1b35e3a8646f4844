// The limits on a user's bot. docs/bots.md lists them.
import { usageError } from '../../engine/problem.ts';
import { quote } from '../../util/text.ts';

export interface BotLimits {
  readonly turnSeconds: number;
  readonly loadingSeconds: number;
  /** A program does not say when it has loaded, so its first turn is longer. */
  readonly firstTurnSeconds: number;
  readonly megabytes: number;
}

/** The longest answer, and the most that is passed on of what a bot prints between two questions. */
export const MOST_CHARACTERS = 1_000_000;

function numberIn(variable: string, standard: number): number {
  const text = process.env[variable];
  if (!text) return standard;
  if (Number.isFinite(Number(text)) && Number(text) > 0) return Number(text);
  throw usageError(`dod: ${variable} takes a number above 0, not ${quote(text)}`);
}

export function botLimits(): BotLimits {
  const turnSeconds = numberIn('DOD_BOT_SECONDS', 2);
  return {
    turnSeconds,
    loadingSeconds: turnSeconds * 5,
    firstTurnSeconds: turnSeconds * 2.5,
    megabytes: numberIn('DOD_BOT_MEGABYTES', 512),
  };
}
