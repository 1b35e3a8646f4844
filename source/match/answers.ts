// The assists that only answer a question. They cost no turn, and are made from the view, so they cannot leak.
import type { Manual } from '../engine/game.ts';
import type { View } from '../engine/view.ts';
import { helpLines, type Question } from './assists.ts';

export function answer(_question: Question, _view: View, manual: Manual): string[] {
  return helpLines(manual);
}
