// The lines that a table answers itself, and never passes on to its game.
import { wordsOf } from '../engine/commands.ts';

const SAY = /^\s*say(?:\s+(.*))?$/is;

/** The message of a line such as "say hello", which may be empty. Undefined if the line is not chat. */
export function messageIn(line: string): string | undefined {
  const match = SAY.exec(line);
  return match ? (match[1] ?? '') : undefined;
}

export const isChat = (line: string): boolean => SAY.test(line);

export const CALL_AUTOPILOT = 'autopilot';

export const callsAutopilot = (line: string): boolean => wordsOf(line).join(' ') === CALL_AUTOPILOT;
