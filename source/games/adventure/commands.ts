import { isMoveVerb, type Usage, wordsOf } from '../../engine/commands.ts';
import { capitalise, escapeControls, foldText } from '../../util/text.ts';
import { WAYS, wayNamed } from './ways.ts';

export type Command =
  | { readonly verb: 'go'; readonly way: string }
  | { readonly verb: 'get'; readonly item: string }
  | { readonly verb: 'leave' | 'look' | 'quit' | 'invalid' };

export const goCommand = (way: string): string => `go ${WAYS.has(way) ? capitalise(way) : way}`;

/** Takes a room's first item, which a bare `get` does too if its name cannot be typed. */
export const getCommand = (item: string): string =>
  item.length < 200 && escapeControls(item) === item ? `get ${item}` : 'get';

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

/** `ways` are the exits here, which may have names of the world's own. */
export function parseCommand(line: string, ways: readonly string[]): Command {
  const words = wordsOf(line);
  const [first, ...rest] = words;
  const whole = words.join(' ');
  const heading = isMoveVerb(first) ? rest.join(' ') : whole;
  const way = ways.find((each) => foldText(each) === heading) ?? wayNamed(heading);
  if (/^(get|take|add|pickup|pick up)( |$)/.test(whole)) {
    return { verb: 'get', item: rest.slice(first === 'pick' ? 1 : 0).join(' ') };
  }
  if (whole === 'look' || whole === 'inventory') return { verb: 'look' };
  if (whole === 'quit') return { verb: whole };
  if (way !== undefined || isMoveVerb(first)) return { verb: 'go', way: way ?? heading };
  return { verb: first === 'leave' ? 'leave' : 'invalid' };
}
