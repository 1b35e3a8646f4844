import memoizeOne from 'memoize-one';
import { MOVE_PHRASES, moveCommand, parseSteps, type Usage, wordsOf } from '../../../engine/commands.ts';
import { RELICS } from '../content/relics.ts';
import { RELIC_IDS, type RelicId } from '../rules/board.ts';
import type { Action } from './actions.ts';

const VERBS = ['wait', 'back', 'look', 'inventory', 'skip', 'quit'] as const;
const ABILITIES = RELIC_IDS.filter((relic) => RELICS[relic].ability);

export type DescentCommand =
  | Action
  /** An ability with no direction. */
  | { readonly verb: 'aim'; readonly relic: RelicId }
  | { readonly verb: 'buy'; readonly name: string }
  /** `way` is what followed the word, which should be a stair's number. */
  | { readonly verb: 'stair'; readonly way: string }
  | { readonly verb: 'back' | 'look' | 'inventory' | 'skip' | 'quit' | 'invalid' };

export const USAGE: readonly Usage[] = [
  ['MOVE N|E|S|W', 'step, or shove what is there'],
  ['LEAP N', 'use an ability, by its name'],
  ['WAIT', 'end your turn; take the first way on'],
  ['BACK', 'take back your first action'],
  ['BUY NAME', 'at a shrine: a relic, or heal'],
  ['STAIR 1|2', 'at a shrine: take that stair'],
  ['LOOK', 'draw the floor'],
  ['INVENTORY', 'hearts, gold and relics'],
  ['QUIT', 'give up'],
];

export const PHRASES: readonly string[] = [
  ...VERBS.map((verb) => verb.toUpperCase()),
  'STAIR 1',
  'STAIR 2',
  ...MOVE_PHRASES,
];

function parse(line: string): DescentCommand {
  const words = wordsOf(line);
  const [first, ...rest] = words;
  const relic = ABILITIES.find((ability) => ability === first);
  const [direction, extra] = parseSteps(relic ? rest : words) ?? [];
  if (direction && !extra) return relic ? { verb: 'use', relic, direction } : { verb: 'move', direction };
  if (relic && rest.length === 0) return { verb: 'aim', relic };
  if (first === 'buy') return { verb: 'buy', name: rest.join(' ') };
  if (first === 'stair' || first === 'stairs') return { verb: 'stair', way: rest.join(' ') };
  return { verb: VERBS.find((each) => each === words.join(' ')) ?? 'invalid' };
}

/** The question before a risky key and the rules both ask about the same line. */
export const parseCommand: (line: string) => DescentCommand = memoizeOne(parse);

/** The line that plays an action. */
export function commandFor(action: Action): string {
  if (action.verb === 'wait') return 'WAIT';
  return action.verb === 'move'
    ? moveCommand(action.direction)
    : `${action.relic.toUpperCase()} ${action.direction}`;
}
