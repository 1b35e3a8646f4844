// `use X` and `use X on Y`. The short form is enough where X has only one use left in the room.
import { itemAt } from '../../../../util/lists.ts';
import { capitalise, foldText, quote } from '../../../../util/text.ts';
import { askWhich, suggestThing, thingNamed, thingsMeant, unquote } from '../nouns.ts';
import { canSee, inventoryOf, isDone, sceneryOf, usesOf, visibleExits } from '../puzzles.ts';
import { type AdventureResult, afterTurns, reply, TOO_DARK } from '../results.ts';
import type { AdventureState } from '../state.ts';
import { hasPuzzles, itemNamed, the } from '../world.ts';
import { describeExit, examine, exitMeant, notHere, thingsAtHand } from './examine.ts';
import { playStep } from './solve.ts';

/** What stands between the two nouns. */
const PREPOSITION = / (?:on|onto|with|in|into|to|at|over)(?: |$)/g;

/** A name may itself hold such a word, as "Ship in a Bottle" does, so the split that names an item wins. */
function splitNouns(typed: string, items: readonly { readonly name: string }[]): [string, string] {
  const splits = [...typed.matchAll(PREPOSITION)].map(({ index, 0: word }): [string, string] => [
    typed.slice(0, index),
    typed.slice(index + word.length),
  ]);
  const longestFirst: [string, string][] = [[typed, ''], ...splits.toReversed()];
  return (
    longestFirst.find(([item]) => thingNamed(items, item)) ??
    longestFirst.find(([item]) => thingsMeant(items, item).length > 0) ??
    splits[0] ?? [typed, '']
  );
}

/** The state remembers what came to nothing, so that the autopilot need not try it again. */
function fail(state: AdventureState, item: string, on: number | null, text: string): AdventureResult {
  const { world, here, tried = [] } = state;
  const isKnown = tried.some((each) => each.room === here && each.item === item && each.on === on);
  if (isKnown || !hasPuzzles(world)) return reply(state, text);
  return { state: { ...afterTurns(state), tried: [...tried, { room: here, item, on }] }, replies: [text] };
}

/** Keys and lights work by being carried, which a player cannot know. */
function whyIdle(state: AdventureState, item: string): string | undefined {
  const door = visibleExits(state, state.here).find(({ needs }) => needs === item);
  if (door) return `${capitalise(the(item))} is what the way ${door.way} needs: just go ${door.way}.`;
  if (itemNamed(state.world, item).light)
    return `${capitalise(the(item))} lights your way while you carry it.`;
  return undefined;
}

/** `on` is an index into the room's scenery, or null if the player named none. */
function useItem(state: AdventureState, item: string, on: number | null): AdventureResult {
  const { here } = state;
  const fitting = usesOf(state, here)
    .map((use, index) => ({ ...use, step: { verb: 'use', room: here, index } as const }))
    .filter((use) => use.item === item && (on === null || use.on === on));
  const left = fitting.filter(({ step }) => !isDone(state, step));
  const chosen = left.find((use) => (use.on ?? null) === on) ?? (left.length === 1 ? left[0] : undefined);
  const target = chosen?.on ?? on;
  const onWhat = target === null ? '' : ` on ${the(itemAt(sceneryOf(state, here), target).name)}`;
  if (chosen) return playStep(state, chosen.step, chosen.text || `You use ${the(item)}${onWhat}.`);

  if (left.length > 0) return fail(state, item, on, `What do you want to use ${the(item)} on?`);
  if (fitting.length > 0) return fail(state, item, on, 'You have already done that.');
  const nothing =
    on === null
      ? `You find no use for ${the(item)} here.`
      : `You try ${the(item)}${onWhat}. Nothing happens.`;
  const isDoor =
    on === null || exitMeant(state, foldText(itemAt(sceneryOf(state, here), on).name)) !== undefined;
  return fail(state, item, on, (isDoor ? whyIdle(state, item) : undefined) ?? nothing);
}

function useOn(state: AdventureState, item: string, typed: string): AdventureResult {
  const [target, ...others] = thingsMeant(thingsAtHand(state), typed);
  if (!target) {
    const exit = exitMeant(state, typed);
    if (exit === undefined) return reply(state, notHere(state, typed));
    const opensIt = usesOf(state, state.here).some(
      (use) => use.item === item && use.opens === exit && use.on === undefined,
    );
    if (opensIt) return useItem(state, item, null);
    return reply(state, ...describeExit(state, exit));
  }
  if (others.length > 0) return reply(state, askWhich([target, ...others]));
  if (target.sceneryIndex !== undefined) return useItem(state, item, target.sceneryIndex);
  return reply(state, `You try ${the(item)} on ${the(target.name)}. Nothing happens.`);
}

/** For a noun that is nothing in hand. To use a lever is to examine it. */
function useOther(state: AdventureState, typed: string, hasTarget: boolean): AdventureResult {
  const things = thingsAtHand(state);
  const [thing, ...others] = thingsMeant(things, typed);
  if (!thing)
    return reply(state, `You have nothing called ${quote(unquote(typed))}.${suggestThing(things, typed)}`);
  if (others.length > 0) return reply(state, askWhich([thing, ...others]));
  if (thing.sceneryIndex === undefined) return reply(state, `Take ${the(thing.name)} first.`);
  if (hasTarget)
    return reply(state, `You can use only what you carry. Try using something on ${the(thing.name)}.`);
  return examine(state, typed);
}

export function use(state: AdventureState, typed: string): AdventureResult {
  if (typed === '') return reply(state, 'Use what? Say use ITEM, or use ITEM on THING.');
  const items = inventoryOf(state).map((name) => ({ name }));
  const [first, second] = splitNouns(typed, items);
  const [item, ...others] = thingsMeant(items, first);
  if (!item) return useOther(state, first, second !== '');
  if (others.length > 0) return reply(state, askWhich([item, ...others]));
  if (!canSee(state, state.here)) return reply(state, TOO_DARK);
  return second === '' ? useItem(state, item.name, null) : useOn(state, item.name, second);
}
