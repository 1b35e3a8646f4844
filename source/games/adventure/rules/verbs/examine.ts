// `examine`, and what every verb on a thing shares: playing a puzzle's step, and answering a noun that fits badly.
import { differenceBy } from 'es-toolkit';
import { itemAt } from '../../../../util/lists.ts';
import { capitalise, quote } from '../../../../util/text.ts';
import { isOrAre, listThings, theThing } from '../names.ts';
import {
  bareNoun,
  isInProse,
  isPronoun,
  type Scope,
  suggestThing,
  type ThingAtHand,
  thingsAtHand,
  unquote,
} from '../parser/nouns.ts';
import {
  canSee,
  isDone,
  itemsIn,
  obstacleAt,
  type Step,
  takeStep,
  usedUpBy,
  usesOf,
  visibleExits,
} from '../puzzles.ts';
import {
  type AdventureResult,
  type AdventureState,
  afterTurns,
  playerEvent,
  refuse,
  reply,
  TOO_DARK,
} from '../state.ts';
import { itemNameAt, itemNamed } from '../world.ts';

/** Plays a step of a puzzle. `text` is told first, and then what changed, so that nothing is told twice. */
export function playStep(state: AdventureState, step: Step, text: string): AdventureResult {
  const { world, here } = state;
  const after = afterTurns(takeStep(state, step));
  const revealed = differenceBy(itemsIn(after, here), itemsIn(state, here), ({ index }) => index).map(
    ({ name }) => itemNamed(world, name),
  );
  const given = after.carried
    .slice(state.carried.length)
    .map(({ room, item }) => itemNamed(world, itemNameAt(world, room, item)));
  const wasShut = (index: number): boolean =>
    ['hidden', 'shut'].includes(obstacleAt(state, here, index) ?? '');
  const opened = visibleExits(after, here).filter(
    ({ index }) => wasShut(index) && obstacleAt(after, here, index) !== 'shut',
  );
  const effects = [
    ...(revealed.length > 0 ? [`You find ${listThings(revealed, 'and')}.`] : []),
    ...given.map((item) => `You now have ${theThing(item)}.`),
    ...opened.map(({ way }) => `A way ${way} opens.`),
  ];
  const spent = (step.verb === 'use' ? usedUpBy(itemAt(usesOf(state, step.room), step.index)) : [])
    .map((name) => itemNamed(world, name))
    .map((item) => `${capitalise(theThing(item))} ${isOrAre(item)} gone.`);
  return {
    state: effects.length > 0 ? { ...after, declined: false } : after,
    replies: [text, ...spent, ...effects],
    events: effects.length > 0 ? [playerEvent(state, 'key')] : [],
    found: [...revealed, ...given].map(({ name }) => name),
  };
}

/** What any place has, whether or not its author says so. */
const BACKDROP = /^(floor|ground|ceiling|roof|walls?|sky|air|sun|weather)$/;

/** Whether a noun that names no thing is still something that the player can see. */
export function isBackdrop(state: AdventureState, typed: string): boolean {
  const noun = bareNoun(typed).split(' ').at(-1) ?? '';
  const isSea = state.world.tide !== undefined && ['sea', 'tide', 'water'].includes(noun);
  return isInProse(state, noun) || BACKDROP.test(noun) || isSea;
}

/** The answer to a noun that fits nothing. It is the same for what is hidden as for what does not exist. */
export function notHere(scope: Scope, typed: string): AdventureResult {
  const { state } = scope;
  if (!canSee(state, state.here)) return refuse(state, TOO_DARK);
  if (isPronoun(typed))
    return refuse(state, `It is not clear what ${quote(typed)} means here. Say its name.`);
  const suggestion = suggestThing(scope, typed);
  if (isBackdrop(state, typed) && !suggestion) return refuse(state, 'That is only part of the scene.');
  return refuse(state, `You see nothing called ${quote(unquote(typed))} here.${suggestion}`);
}

/** Asks which of some things was meant. `complete` makes the command again, with the name that is chosen. */
export const askWhich = (
  state: AdventureState,
  choices: readonly ThingAtHand[],
  complete: (name: string) => string,
): AdventureResult => ({
  question: { choices, complete },
  ...refuse(state, `Do you mean ${listThings(choices, 'or')}?`),
});

/** Asks for a noun, which the next line may give. It is then put after `start`. */
export const askFor = (result: AdventureResult, start: string): AdventureResult => ({
  ...result,
  isRefusal: true,
  question: { complete: (noun) => `${start} ${noun}` },
});

const MOST_OFFERED = 4;

export function examineWhat(state: AdventureState): AdventureResult {
  const things = thingsAtHand(state).slice(0, MOST_OFFERED);
  const advice = things.length > 0 ? ` You could try ${listThings(things, 'or')}.` : '';
  return askFor(reply(state, `Examine what?${advice}`), 'examine');
}

const hasSecret = ({ reveals, opens }: ThingAtHand): boolean => reveals !== undefined || opens !== undefined;

/** Whether examining a thing would find something. */
export const hidesSomething = (state: AdventureState, thing: ThingAtHand): boolean =>
  hasSecret(thing) && !isDone(state, { verb: 'examine', room: state.here, index: thing.index });

/** The first look at a piece of scenery takes a turn, and any other look is free. */
export function examine(state: AdventureState, thing: ThingAtHand): AdventureResult {
  const { place, index, text, description } = thing;
  const nothingSpecial = `You see nothing special about ${theThing(thing)}.`;
  if (place !== 'scenery') return reply(state, description ?? nothingSpecial);
  const step: Step = { verb: 'examine', room: state.here, index };
  const stock = hasSecret(thing) ? `You search ${theThing(thing)}.` : nothingSpecial;
  if (!isDone(state, step)) return playStep(state, step, text || stock);
  // Its text may hold a clue, so it can be read again.
  return reply(state, text || nothingSpecial, ...(hasSecret(thing) ? ['You find nothing more.'] : []));
}
