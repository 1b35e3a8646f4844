// Using a carried item: by itself, on scenery, on an exit or on another item.

import { itemAt } from '../../../../util/lists.ts';
import { capitalise, foldText, quote } from '../../../../util/text.ts';
import { isOrAre, isPlural, theThing } from '../names.ts';
import { hasVerb, replyTo, type Sentence } from '../parser/grammar.ts';
import {
  isPronoun,
  type NounPhrase,
  type Scope,
  suggestThing,
  type ThingAtHand,
  thingNamed,
  thingsAtHand,
  thingsCalled,
  thingsMeant,
  thingsThatAre,
  unquote,
} from '../parser/nouns.ts';
import { verbFor } from '../parser/vocabulary.ts';
import {
  canSee,
  combinationsLeft,
  combinationsOf,
  inventoryOf,
  isDone,
  type Step,
  sceneryOf,
  usesOf,
  visibleExits,
} from '../puzzles.ts';
import { type AdventureResult, type AdventureState, afterTurns, refuse, reply, TOO_DARK } from '../state.ts';
import { hasPuzzles, type Item, isPerson, itemNameAt, itemNamed, type Use } from '../world.ts';
import { askFor, askWhich, notHere, playStep } from './examine.ts';
import { describeExit, exitMeant } from './go.ts';

type UseHere = Use & { readonly step: Step };

/** This room's uses, made or not. */
const usesHere = (state: AdventureState): UseHere[] =>
  usesOf(state, state.here)
    .map((use, index): UseHere => ({ step: { verb: 'use', room: state.here, index }, ...use }))
    .filter((use) => use.with === undefined);

/** Those that the player could make now. */
const usesLeft = (state: AdventureState): UseHere[] =>
  canSee(state, state.here)
    ? usesHere(state).filter(({ item, step }) => !isDone(state, step) && inventoryOf(state).includes(item))
    : [];

/** Makes a use, unless its author has a reply for this verb. */
function make(state: AdventureState, sentence: Sentence, use: UseHere): AdventureResult {
  const { world, here } = state;
  const scenery = use.on === undefined ? undefined : itemAt(sceneryOf(state, here), use.on);
  const target = use.with === undefined ? scenery : itemNamed(world, use.with);
  const named = [use.item, ...(target ? [target.name] : [])];
  // `use` always works, since hints and the proof rely on it.
  const isRight = sentence.word === 'use' || use.verbs?.includes(sentence.word);
  const objection = isRight ? undefined : replyTo(sentence, use.replies);
  if (objection) return { named, ...refuse(state, objection) };
  const stock = `You use ${theThing(itemNamed(world, use.item))}${target ? ` on ${theThing(target)}` : ''}.`;
  return { named, ...playStep(state, use.step, use.text || stock) };
}

type Attempt = Omit<NonNullable<AdventureState['tried']>[number], 'room'>;

/** The state remembers what came to nothing, so that the autopilot need not try it again. */
function fail(state: AdventureState, attempt: Attempt, text: string): AdventureResult {
  const { world, here, tried = [] } = state;
  const { item, on, with: other } = attempt;
  const isKnown = tried.some(
    (each) => each.item === item && each.on === on && each.with === other && (other || each.room === here),
  );
  if (isKnown || !hasPuzzles(world)) return reply(state, text);
  return { state: { ...afterTurns(state), tried: [...tried, { room: here, ...attempt }] }, replies: [text] };
}

/** Keys and lights work by being carried, which a player cannot know. */
export function whyIdle(state: AdventureState, item: Item): string | undefined {
  const subject = capitalise(theThing(item));
  const door = visibleExits(state, state.here).find(({ needs }) => needs === item.name);
  if (door) return `${subject} ${isOrAre(item)} what the way ${door.way} needs: just go ${door.way}.`;
  if (!item.light) return undefined;
  return isPlural(item)
    ? `${subject} light your way while you carry them.`
    : `${subject} lights your way while you carry it.`;
}

const nothingHappens = (item: ThingAtHand, target: ThingAtHand): string =>
  `You try ${theThing(item)} on ${theThing(target)}. Nothing happens.`;

/** Whether uses differ only in what they are aimed at, so that it does not matter which is made. */
const areAlike = (uses: readonly Use[]): boolean =>
  new Set(uses.map(({ item, text, gives, opens, consumes }) => [item, text, gives, opens, consumes].join()))
    .size === 1;

/** The uses that a thing has left in this room. */
export const usesLeftFor = (state: AdventureState, { name, place }: ThingAtHand): Use[] =>
  usesLeft(state).filter(({ item }) => place === 'carried' && item === name);

/** With no scenery named, the item must have only one use left in the room. */
export function useItem(
  state: AdventureState,
  sentence: Sentence,
  item: ThingAtHand,
  target?: ThingAtHand,
): AdventureResult {
  if (!canSee(state, state.here)) return refuse(state, TOO_DARK);
  const on = target?.index ?? null;
  const fitting = usesHere(state).filter((use) => use.item === item.name && (on === null || use.on === on));
  const left = fitting.filter(({ step }) => !isDone(state, step));
  const isClear = left.length === 1 || (sentence.word !== 'use' && areAlike(left));
  // What is given can only be given to a person.
  const isGift = on === null && sentence.verb === verbFor('give');
  const gifts = left.filter(
    (use) => isGift && use.on !== undefined && isPerson(itemAt(sceneryOf(state, state.here), use.on)),
  );
  const chosen =
    left.find((use) => (use.on ?? null) === on) ??
    (isClear ? left[0] : gifts.length === 1 ? gifts[0] : undefined);
  if (chosen) return make(state, sentence, chosen);

  const failed = (text: string): AdventureResult => ({
    named: [item.name, ...(target ? [target.name] : [])],
    ...fail(state, { item: item.name, on }, text),
  });
  if (left.length > 0)
    return askFor(failed(`What do you want to use ${theThing(item)} on?`), `use ${item.name} on`);
  // A use that only replies is a wrong try, and another verb for it gets the same answer.
  const wrongTry = fitting.find(
    ({ gives, opens, text }) => gives === undefined && opens === undefined && text,
  );
  if (wrongTry && target && sentence.verb.action !== 'use') return failed(wrongTry.text);
  if (fitting.length > 0) return failed('You have already done that.');
  const isDoor = !target || exitMeant(state, foldText(target.name)) !== undefined;
  const nothing = target ? nothingHappens(item, target) : `You find no use for ${theThing(item)} here.`;
  return failed((isDoor ? whyIdle(state, item) : undefined) ?? nothing);
}

function combinationOf(
  { world }: AdventureState,
  item: ThingAtHand,
  other: ThingAtHand,
): UseHere | undefined {
  const pair = [item.name, other.name];
  return combinationsOf(world).find((use) => pair.includes(use.item) && pair.includes(use.with));
}

/** Two items may be combined anywhere, even in the dark. */
function combine(
  state: AdventureState,
  sentence: Sentence,
  item: ThingAtHand,
  other: ThingAtHand,
): AdventureResult {
  const found = combinationOf(state, item, other);
  if (found && other.place === 'lying') return refuse(state, `Take ${theThing(other)} first.`);
  if (found && !isDone(state, found.step)) return make(state, sentence, found);
  const text = found ? 'You have already done that.' : nothingHappens(item, other);
  if (combinationsOf(state.world).length === 0 || other.place === 'lying') return reply(state, text);
  return fail(state, { item: item.name, on: null, with: other.name }, text);
}

/** A player may name what they hope to get, as in "catch parrot with net", and not where it is. */
const isFor = ({ world, here }: AdventureState, { gives }: Use, typed: string): boolean =>
  gives !== undefined && thingsCalled([itemNamed(world, itemNameAt(world, here, gives))], typed).length > 0;

function useOn(
  scope: Scope,
  sentence: Sentence,
  item: ThingAtHand,
  { typed, after }: NounPhrase,
): AdventureResult {
  const { state } = scope;
  const wanted = usesLeft(state).find((use) => use.item === item.name && isFor(state, use, typed));
  if (wanted && after === 'for') return make(state, sentence, wanted);
  // Something in the room may have the same name as the item in hand that this one combines with.
  const partner = thingNamed(thingsThatAre(scope, 'carried'), typed);
  const combination = partner && combinationOf(state, item, partner);
  if (combination && !isDone(state, combination.step)) return make(state, sentence, combination);

  const things = thingsAtHand(state);
  const meant = thingsMeant(scope, typed, isPronoun(typed) ? things.filter((each) => each !== item) : things);
  const others = meant.filter((each) => each !== item);
  const targets = others.length > 0 ? others : meant;
  const [target] = targets;
  if (targets.length > 1)
    return askWhich(state, targets, (name) => `${sentence.word} ${item.name} to ${name}`);
  if (target?.place === 'scenery') return useItem(state, sentence, item, target);
  if (target) return { named: [item.name, target.name], ...combine(state, sentence, item, target) };

  if (!canSee(state, state.here)) return refuse(state, TOO_DARK);
  const exit = exitMeant(state, typed);
  const own = usesHere(state).filter((use) => use.item === item.name);
  if (exit !== undefined && own.some(({ opens, on }) => opens === exit && on === undefined))
    return useItem(state, sentence, item);
  if (wanted) return make(state, sentence, wanted);
  return exit === undefined ? notHere(scope, typed) : describeExit(state, exit);
}

/** Why a noun cannot be used as a tool. */
export function notCarried(scope: Scope, typed: string): AdventureResult {
  const { state } = scope;
  const [thing] = thingsMeant(scope, typed);
  if (!thing && isPronoun(typed)) return notHere(scope, typed);
  if (!thing)
    return refuse(state, `You have nothing called ${quote(unquote(typed))}.${suggestThing(scope, typed)}`);
  if (thing.place !== 'scenery') return refuse(state, `Take ${theThing(thing)} first.`);
  return refuse(state, `You can use only what you carry. Try using something on ${theThing(thing)}.`);
}

/** The noun that a sentence means as its tool: the first in "use key with door", the last in "cut rope with knife". */
export const toolAmong = ({ verb }: Sentence, nouns: readonly NounPhrase[]): NounPhrase | undefined =>
  verb.action === 'use'
    ? nouns[0]
    : nouns.slice(1).find(({ after }) => after === 'with' || after === 'using');

/** Uses one noun on another, in whichever order they come. Undefined if they hold no carried thing to use. */
export function useTogether(
  scope: Scope,
  sentence: Sentence,
  nouns: readonly NounPhrase[],
): AdventureResult | undefined {
  const marked = toolAmong(sentence, nouns);
  const carried = thingsThatAre(scope, 'carried');
  const readings = nouns
    .toSorted((a, b) => Number(b === marked) - Number(a === marked))
    .map((tool) => ({ tool, items: thingsMeant(scope, tool.typed, carried) }))
    .filter(({ items }) => items.length > 0)
    .flatMap(({ tool, items }) =>
      nouns
        // To hide the gin from the vicar is not to give it to him.
        .filter((noun) => noun !== tool && (noun.after !== 'from' || marked))
        .map((noun) => ({ items, noun, targets: thingsMeant(scope, noun.typed) })),
    );
  const isIn = (place: ThingAtHand['place'], things: readonly ThingAtHand[]): boolean =>
    things.some((thing) => thing.place === place);
  const best =
    readings.find(
      ({ noun, targets }) => isIn('scenery', targets) && !(noun === marked && isIn('carried', targets)),
    ) ??
    readings.find(({ targets }) => targets.length > 0) ??
    readings[0];
  if (!best) return undefined;
  const { items, noun, targets } = best;
  // In "cut rope with knife", a rope in hand does not make up for having no knife.
  if (noun === marked && targets.every(({ place }) => place === 'lying')) return undefined;
  if (items.length > 1)
    return askWhich(scope.state, items, (name) => `${sentence.word} ${name} to ${noun.typed}`);
  return useOn(scope, sentence, itemAt(items, 0), noun);
}

/**
 * With a use's own verb, one of its nouns is enough, or even none: "cut tie", or "dig". `about` is the thing that was
 * named, or a noun that named none.
 */
export function useOwnVerb(
  { state }: Scope,
  sentence: Sentence,
  about?: ThingAtHand | string,
): AdventureResult | undefined {
  const isAbout = (use: Use): boolean => {
    if (about === undefined) return true;
    if (typeof about === 'string') return use.with === undefined && isFor(state, use, about);
    // In "give vicar" or "open gander", the scenery is not what is given or opened.
    if (about.place === 'scenery')
      return use.on === about.index && sentence.verb.action !== 'use' && sentence.word !== 'open';
    return about.place === 'carried' && [use.item, use.with].includes(about.name);
  };
  const fitting = [...usesLeft(state), ...combinationsLeft(state)].filter(
    (use) => hasVerb(use.verbs, sentence) && isAbout(use),
  );
  const [use] = fitting;
  if (!use || !areAlike(fitting)) return undefined;
  const result = make(state, sentence, use);
  if (typeof about === 'object' && about.name === use.item) return result;
  return { ...result, replies: [`(with ${theThing(itemNamed(state.world, use.item))})`, ...result.replies] };
}
