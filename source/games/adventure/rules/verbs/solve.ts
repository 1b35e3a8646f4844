// Plays a step of a puzzle, whether it examines or uses, and tells what came of it.
import { differenceBy } from 'es-toolkit';
import { itemAt } from '../../../../util/lists.ts';
import { capitalise } from '../../../../util/text.ts';
import { listThings } from '../nouns.ts';
import { itemsIn, obstacleAt, type Step, takeStep, usesOf, visibleExits } from '../puzzles.ts';
import { type AdventureResult, afterTurns, playerEvent } from '../results.ts';
import type { AdventureState } from '../state.ts';
import { the } from '../world.ts';

/** These are told from the change itself, so that what had already happened is not told twice. */
function effectsOf(before: AdventureState, after: AdventureState): string[] {
  const { world, here } = after;
  const revealed = differenceBy(itemsIn(after, here), itemsIn(before, here), ({ index }) => index);
  const given = after.carried.slice(before.carried.length);
  const wasShut = (index: number): boolean =>
    ['hidden', 'shut'].includes(obstacleAt(before, here, index) ?? '');
  const opened = visibleExits(after, here).filter(
    ({ index }) => wasShut(index) && obstacleAt(after, here, index) !== 'shut',
  );
  return [
    ...(revealed.length > 0 ? [`You find ${listThings(revealed, 'and')}.`] : []),
    ...given.map(({ item }) => `You now have ${the(itemAt(itemAt(world.rooms, here).items, item))}.`),
    ...opened.map(({ way }) => `A way ${way} opens.`),
  ];
}

/** `text` is told first. */
export function playStep(state: AdventureState, step: Step, text: string): AdventureResult {
  const after = afterTurns(takeStep(state, step));
  const effects = effectsOf(state, after);
  const use = step.verb === 'use' ? itemAt(usesOf(state, step.room), step.index) : undefined;
  const spent = use?.consumes ? [`${capitalise(the(use.item))} is gone.`] : [];
  return {
    state: effects.length > 0 ? { ...after, declined: false } : after,
    replies: [text, ...spent, ...effects],
    events: effects.length > 0 ? [playerEvent(state, 'key')] : [],
  };
}
