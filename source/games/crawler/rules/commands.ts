// What a player can type. Monsters give their moves in the same words.

import { MOVE_PHRASES, parseSteps, type Usage, wordsOf } from '../../../engine/commands.ts';
import { DIRECTION_NAMES, type Direction } from '../../../engine/space.ts';
import { ITEMS } from '../content/items.ts';

const VERBS = ['wait', 'look', 'inventory', 'quit'] as const;

export type CrawlerCommand =
  | { readonly verb: (typeof VERBS)[number] | 'invalid' }
  | { readonly verb: 'move'; readonly steps: readonly Direction[] }
  | { readonly verb: 'use'; readonly item: string };

/** Whole commands, for completion and for suggestions. */
export const PHRASES: readonly string[] = [
  ...VERBS.map((verb) => verb.toUpperCase()),
  ...MOVE_PHRASES,
  ...[...ITEMS].flatMap(([kind, item]) => (item.use ? `USE ${kind}` : [])),
];

export const USAGE: readonly Usage[] = [
  ['MOVE N, MOVE N E', 'take one step, or two'],
  ['WAIT', 'end your turn'],
  ['USE ITEM', 'use something you carry'],
  ['LOOK', 'describe what you see'],
  ['INVENTORY', 'list what you carry'],
  ['QUIT', 'give up'],
];

export function parseCommand(line: string): CrawlerCommand {
  const words = wordsOf(line);
  const steps = parseSteps(words);
  if (steps) return { verb: 'move', steps };
  if (words[0] === 'use') return { verb: 'use', item: words.slice(1).join(' ') };
  if (words[0] === '') return { verb: 'wait' };
  return { verb: VERBS.find((verb) => verb === words.join(' ')) ?? 'invalid' };
}

// The replies that the log leaves out, or tells in other words.
export const WAIT_REPLY = 'You wait';
export const enterReply = (room: string): string => `You enter the ${room}.`;
export const stepReply = (direction: Direction): string => `You step ${DIRECTION_NAMES[direction]}.`;
