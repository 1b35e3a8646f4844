// The adventure's commands: how a typed line is read, and how the pilot and the solver write one.
import { isMoveVerb, type Usage, wordsOf } from '../../../engine/commands.ts';
import { capitalise, escapeControls, foldText } from '../../../util/text.ts';
import { WAYS, wayNamed } from './ways.ts';

/** A line, understood. Its `way` or `item` need not exist: the rules refuse those that do not. */
export type Command =
  | { readonly verb: 'go'; readonly way: string }
  | { readonly verb: 'get'; readonly item: string }
  | { readonly verb: 'leave' | 'look' | 'quit' | 'invalid' };

/** Any verb for taking an item, alone or before its name: "get", "pick up sword", but not "getaway". */
const GET_VERB = /^(get|take|add|pickup|pick up)( |$)/;

/** Well within the limit on a command's length. */
const LONGEST_TYPED_NAME = 199;

export const goCommand = (way: string): string => `go ${WAYS.has(way) ? capitalise(way) : way}`;

/** The command that takes a room's first item. If its name cannot be typed, a bare `get` does the same. */
export function getCommand(item: string): string {
  const canBeTyped = item.length <= LONGEST_TYPED_NAME && escapeControls(item) === item;
  return canBeTyped ? `get ${item}` : 'get';
}

/** The commands that every world has, for completion and for suggestions. */
export const PHRASES: readonly string[] = [
  ...['north', 'south', 'east', 'west'].flatMap((way) => [goCommand(way), way]),
  ...['get', 'take', 'leave', 'look', 'inventory', 'quit'],
];

export const USAGE: readonly Usage[] = [
  ['go North', 'walk through an exit'],
  ['get ITEM', 'take the item here'],
  ['leave', 'leave it where it is'],
  ['look, inventory', 'say where you stand'],
  ['quit', 'give up'],
];

/** It needs the exits of the player's room because a world may have ways of its own, such as "portal". */
export function parseCommand(line: string, exits: readonly { readonly way: string }[]): Command {
  const words = wordsOf(line);
  const text = words.join(' ');
  if (GET_VERB.test(text)) return { verb: 'get', item: text.replace(GET_VERB, '') };
  if (text === 'look' || text === 'inventory') return { verb: 'look' };
  if (text === 'quit') return { verb: 'quit' };

  const [first, ...rest] = words;
  const typedWay = isMoveVerb(first) ? rest.join(' ') : text;
  const way = exits.find((exit) => foldText(exit.way) === typedWay)?.way ?? wayNamed(typedWay);
  if (way !== undefined || isMoveVerb(first)) return { verb: 'go', way: way ?? typedWay };
  return { verb: first === 'leave' ? 'leave' : 'invalid' };
}
