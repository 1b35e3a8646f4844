import type { Usage } from '../../../engine/commands.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, escapeControls } from '../../../util/text.ts';
import type { Step } from './puzzles.ts';
import { WAYS } from './ways.ts';
import type { World } from './world.ts';

/** The words that repeat the last command. */
export const AGAIN = ['again', 'g'];

/** Well within the limit on a command's length. */
const LONGEST_TYPED_NAME = 199;

export const goCommand = (way: string): string => `go ${WAYS.has(way) ? capitalise(way) : way}`;

export const canBeTyped = (name: string): boolean =>
  name.length <= LONGEST_TYPED_NAME && escapeControls(name) === name;

/** The command that takes a room's first item. If its name cannot be typed, a bare `get` does the same. */
export const getCommand = (item: string): string => (canBeTyped(item) ? `get ${item}` : 'get');

export const examineCommand = (name: string): string => `examine ${name}`;

export const useCommand = (item: string, on?: string): string =>
  on === undefined ? `use ${item}` : `use ${item} on ${on}`;

/** The command that takes a step in its room. */
export function commandFor(world: World, { verb, room, index }: Step): string {
  const { items, scenery = [], uses = [] } = itemAt(world.rooms, room);
  if (verb === 'get') return getCommand(itemAt(items, index));
  if (verb === 'examine') return examineCommand(itemAt(scenery, index).name);
  const { item, on, with: other } = itemAt(uses, index);
  return useCommand(item, on === undefined ? other : itemAt(scenery, on).name);
}

/** The commands that every world has, for completion and for suggestions. */
export const PHRASES: readonly string[] = [
  ...['north', 'south', 'east', 'west'].flatMap((way) => [goCommand(way), way]),
  ...['get', 'take', 'leave', 'look', 'inventory', 'quit', 'examine', 'use', 'again'],
];

export const USAGE: readonly Usage[] = [
  ['go North', 'walk through an exit'],
  ['get ITEM', 'take the item here'],
  ['leave', 'leave it where it is'],
  ['look, inventory', 'say where you stand'],
  ['examine THING', 'look closely; also x, read'],
  ['use ITEM on THING', 'or only use ITEM'],
  ['cut rope with saw', 'or any verb that fits'],
  ['talk to NAME', 'or ask NAME about THING'],
  ['back, go to ROOM', 'return, or walk there'],
  ['take all, x it', 'every thing, or the last'],
  ['west then look', 'several commands on a line'],
  ['wait', 'let the tide turn'],
  ['again', 'repeat a command; also g'],
  ['quit', 'give up'],
];
