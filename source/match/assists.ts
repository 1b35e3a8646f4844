// Assists are the words that the application answers itself, in every game.
import { ASSISTS, type Usage, wordsOf } from '../engine/commands.ts';
import type { Manual } from '../engine/game.ts';

/** An assist that plays several commands in a row. */
export type WalkAssist = { readonly word: 'explore' } | { readonly word: 'travel'; readonly place: string };
export type Assist = WalkAssist | { readonly word: 'help' | 'hint' | 'undo' };

/** Undefined if the line is meant for the game. */
export function parseAssist(line: string): Assist | undefined {
  const [word, ...rest] = wordsOf(line);
  if (word === 'travel') return { word, place: rest.join(' ') };
  if (rest.length > 0) return undefined;
  return word === 'explore' || word === 'help' || word === 'hint' || word === 'undo' ? { word } : undefined;
}

export function helpLines({ goal, commands }: Manual): string[] {
  const table = (usages: readonly Usage[]): string[] =>
    usages.map(([usage, meaning]) => `  ${usage}: ${meaning}`);
  return [
    goal,
    'Commands:',
    ...table(commands),
    'Assists, which cost no turn themselves:',
    ...table(ASSISTS),
  ];
}
