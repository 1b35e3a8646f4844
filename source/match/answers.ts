// The assists that only answer a question. They cost no turn, and are made from the view, so they cannot leak.
import type { Usage } from '../engine/commands.ts';
import type { Manual } from '../engine/game.ts';
import type { View } from '../engine/view.ts';
import type { Question } from './assists.ts';
import { help } from './help.ts';
import { inspect } from './inspect.ts';
import { describeFully } from './surroundings.ts';

export function answer(
  { word, topic }: Question,
  view: View,
  manual: Manual,
  assists: readonly Usage[],
): string[] {
  switch (word) {
    case 'help':
      return help(topic, view, manual, assists);
    case 'inspect':
      return inspect(topic, view, manual);
    case 'where':
      // Whoever types "where exit" wants that one thing found.
      return topic === '' ? describeFully(view) : inspect(topic, view, manual);
  }
}
