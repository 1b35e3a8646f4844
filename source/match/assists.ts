import { ASSISTS, type Usage, wordsOf } from '../engine/commands.ts';
import type { Game } from '../engine/game.ts';

export type Walk = { readonly word: 'explore' } | { readonly word: 'travel'; readonly place: string };
export type Assist = Walk | { readonly word: 'help' | 'hint' | 'undo' };

export function parseAssist(line: string): Assist | undefined {
  const [word, ...rest] = wordsOf(line);
  if (word === 'travel') return { word, place: rest.join(' ') };
  if (rest.length > 0) return undefined;
  return word === 'explore' || word === 'help' || word === 'hint' || word === 'undo' ? { word } : undefined;
}

export function helpLines({ goal, commands }: Game): string[] {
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
