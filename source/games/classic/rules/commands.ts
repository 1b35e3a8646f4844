// The command language, which players and bots share.
import { MOVE_PHRASES, parseSteps, type Usage, wordsOf } from '../../../engine/commands.ts';
import type { Direction } from '../../../engine/space.ts';

/** The commands that are a single word. */
const VERBS = ['hello', 'gold', 'pickup', 'look', 'quit', 'wait'] as const;

export type ClassicCommand =
  | { readonly verb: (typeof VERBS)[number] | 'invalid' }
  | { readonly verb: 'move'; readonly direction: Direction };

/** Every valid command, for completion and for suggestions. */
export const PHRASES: readonly string[] = [...VERBS.map((verb) => verb.toUpperCase()), ...MOVE_PHRASES];

export const USAGE: readonly Usage[] = [
  ['MOVE N|E|S|W', 'take a step'],
  ['PICKUP', 'take the gold underfoot'],
  ['LOOK', 'see two tiles each way'],
  ['HELLO', 'the gold it takes to win'],
  ['GOLD', 'the gold you own'],
  ['WAIT', 'let a turn pass'],
  ['QUIT', 'leave by the exit, or give up'],
];

export function parseCommand(line: string): ClassicCommand {
  const words = wordsOf(line);
  const [direction, secondStep] = parseSteps(words) ?? [];
  if (direction && !secondStep) return { verb: 'move', direction };
  return { verb: VERBS.find((verb) => verb === words.join(' ')) ?? 'invalid' };
}

/** The replies that the log puts in other words, or leaves out. */
export const REPLIES = {
  moved: 'Success',
  blocked: 'Fail',
  waited: 'You wait',
  pickedUp: (gold: number): string => `Success. Gold owned: ${gold}`,
  nothingToPickUp: (gold: number): string => `Fail. Gold owned: ${gold}`,
};
