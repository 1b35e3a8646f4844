// The verbs that solve puzzles: `examine` and `use`.
import { differenceBy } from 'es-toolkit';
import { itemAt } from '../../../../util/lists.ts';
import { capitalise, foldText, quote } from '../../../../util/text.ts';
import { askWhich, listThings, suggestThing, thingNamed, thingsMeant, unquote } from '../commands.ts';
import {
  canSee,
  inventoryOf,
  isDone,
  itemsIn,
  obstacleAt,
  type Step,
  sceneryOf,
  takeStep,
  usesOf,
  visibleExits,
} from '../puzzles.ts';
import {
  type AdventureResult,
  type AdventureState,
  afterTurns,
  playerEvent,
  reply,
  TOO_DARK,
} from '../state.ts';
import { wayNamed } from '../ways.ts';
import { hasPuzzles, itemNamed, the } from '../world.ts';
import { whyBarred } from './go.ts';

// Plays a step of a puzzle, whether it examines or uses, and tells what came of it.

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
function playStep(state: AdventureState, step: Step, text: string): AdventureResult {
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

// `examine`. The first look at a piece of scenery takes a turn, and any other look is free.

/** Whatever separates words. */
const NOT_A_WORD = /[^\p{L}\p{N}]+/u;
/** What players call an exit: "door", "the gate", "north door". */
const DOOR = /^(?:the )?(?:(\S+) )?(?:door|doorway|gate|lock|exit|way)$/;
const MOST_OFFERED = 4;

/** Something that the player can name. Only scenery has an index. */
interface AtHand {
  readonly name: string;
  readonly sceneryIndex?: number;
}

/** What can be seen in the room, and what is carried. */
export function thingsAtHand(state: AdventureState): AtHand[] {
  const { here } = state;
  const inRoom = [
    ...sceneryOf(state, here).map(({ name }, sceneryIndex) => ({ name, sceneryIndex })),
    ...itemsIn(state, here),
  ];
  return [...(canSee(state, here) ? inRoom : []), ...inventoryOf(state).map((name) => ({ name }))];
}

/** The answer to a noun that fits nothing. It is the same for what is hidden as for what does not exist. */
function notHere(state: AdventureState, typed: string): string {
  if (!canSee(state, state.here)) return TOO_DARK;
  const { description } = itemAt(state.world.rooms, state.here);
  const noun = unquote(typed).split(' ').at(-1) ?? '';
  const suggestion = suggestThing(thingsAtHand(state), typed);
  const isInProse = noun.length > 2 && foldText(description).split(NOT_A_WORD).includes(noun);
  if (isInProse && !suggestion) return 'That is only part of the scene.';
  return `You see nothing called ${quote(unquote(typed))} here.${suggestion}`;
}

/** The index of the exit that a noun means: by its way, or as "door" if only one is barred. */
function exitMeant(state: AdventureState, typed: string): number | undefined {
  const exits = visibleExits(state, state.here);
  const door = DOOR.exec(typed);
  const word = door?.[1] ?? typed;
  const named = exits.find(({ way }) => way === word || way === wayNamed(word));
  if (named || !door) return named?.index;
  const locks = exits.filter(({ index, needs }) => needs !== undefined || whyBarred(state, index).length > 0);
  return locks.length === 1 ? locks[0]?.index : undefined;
}

function describeExit(state: AdventureState, index: number): string[] {
  const refusals = whyBarred(state, index);
  const { way } = itemAt(itemAt(state.world.rooms, state.here).exits, index);
  return refusals.length > 0 ? refusals : [`Nothing stops you: go ${way}.`];
}

const nothingSpecial = (name: string): string => `You see nothing special about ${the(name)}.`;

function examineScenery(state: AdventureState, index: number): AdventureResult {
  const { name, text, reveals, opens } = itemAt(sceneryOf(state, state.here), index);
  const step: Step = { verb: 'examine', room: state.here, index };
  const hidesSomething = reveals !== undefined || opens !== undefined;
  const stock = hidesSomething ? `You search ${the(name)}.` : nothingSpecial(name);
  if (!isDone(state, step)) return playStep(state, step, text || stock);
  // Its text may hold a clue, so it can be read again.
  return reply(state, text || nothingSpecial(name), ...(hidesSomething ? ['You find nothing more.'] : []));
}

export function examine(state: AdventureState, typed: string): AdventureResult {
  const things = thingsAtHand(state);
  if (typed === '') {
    const advice =
      things.length > 0 ? ` You could try ${listThings(things.slice(0, MOST_OFFERED), 'or')}.` : '';
    return reply(state, `Examine what?${advice}`);
  }
  const [thing, ...others] = thingsMeant(things, typed);
  if (!thing) {
    const exit = exitMeant(state, typed);
    return reply(state, ...(exit === undefined ? [notHere(state, typed)] : describeExit(state, exit)));
  }
  if (others.length > 0) return reply(state, askWhich([thing, ...others]));
  if (thing.sceneryIndex !== undefined) return examineScenery(state, thing.sceneryIndex);
  return reply(state, itemNamed(state.world, thing.name).description ?? nothingSpecial(thing.name));
}

// `use X` and `use X on Y`. The short form is enough where X has only one use left in the room.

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
