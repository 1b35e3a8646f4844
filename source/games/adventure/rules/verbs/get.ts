// `get`, `get all` and `leave`.
import { uniqBy } from 'es-toolkit';
import { quote } from '../../../../util/text.ts';
import { listThings, theThing } from '../names.ts';
import { replyTo, type Sentence } from '../parser/grammar.ts';
import {
  isEverything,
  isPronoun,
  nounsIn,
  type Scope,
  type ThingAtHand,
  thingNamed,
  thingsLike,
  thingsMeant,
  thingsThatAre,
  unquote,
} from '../parser/nouns.ts';
import { canSee, itemsIn, type RoomItem, takeStep } from '../puzzles.ts';
import {
  type AdventureResult,
  type AdventureState,
  afterTurns,
  inTurn,
  playerEvent,
  refuse,
  reply,
  TOO_DARK,
} from '../state.ts';
import { hasPuzzles, itemNamed } from '../world.ts';
import { useOwnVerb, useTogether } from './use.ts';

const listItems = ({ world }: AdventureState, items: readonly RoomItem[]): string =>
  listThings(
    items.map(({ name }) => itemNamed(world, name)),
    'and',
  );

/** Each item takes a turn. */
export function take(state: AdventureState, items: readonly RoomItem[]): AdventureResult {
  const taken = items.reduce(
    (sofar, { index }) => takeStep(sofar, { verb: 'get', room: state.here, index }),
    state,
  );
  return {
    state: afterTurns(taken, items.length),
    replies: [`You take ${listItems(state, items)}.`],
    events: [playerEvent(state, 'item')],
    named: items.map(({ name }) => name),
  };
}

/** The items here that a noun fits. */
function itemsMeant(scope: Scope, typed: string): ThingAtHand[] {
  const lying = thingsThatAre(scope, 'lying');
  if (isPronoun(typed) || / one$/.test(typed)) {
    const meant = thingsMeant(scope, typed);
    // With nothing here spoken of, "it" is what the room offers.
    return meant.some(({ place }) => place !== 'carried')
      ? meant.filter((each) => lying.includes(each))
      : lying;
  }
  const alike = hasPuzzles(scope.state.world) ? [] : thingsLike(lying, typed);
  const meant = thingsMeant(scope, typed, lying);
  return meant.length > 0 ? meant : alike;
}

function whyNot(scope: Scope, sentence: Sentence, typed: string): AdventureResult {
  const { state } = scope;
  const isGeneral = typed === '' || isEverything(typed);
  const cannot = `Can't get ${isGeneral ? 'anything' : quote(unquote(typed))}`;
  const meant = isGeneral ? [] : thingsMeant(scope, typed);
  if (hasPuzzles(state.world)) {
    const held = meant.find(({ place }) => place === 'carried');
    if (held)
      return { named: [held.name], ...reply(state, `${cannot}: you already have ${theThing(held)}.`) };
  }
  const fixture = meant.find(({ place }) => place === 'scenery');
  if (fixture) {
    const own = replyTo(sentence, fixture.replies);
    const why = own ? `. ${own}` : `: ${theThing(fixture)} must stay here, but you can examine it.`;
    return useOwnVerb(scope, sentence, fixture) ?? { named: [fixture.name], ...refuse(state, cannot + why) };
  }
  const lying = thingsThatAre(scope, 'lying');
  if (lying.length > 0) return refuse(state, `${cannot}: you see only ${listThings(lying, 'and')}.`);
  const hasScenery = thingsThatAre(scope, 'scenery').length > 0;
  return refuse(state, `${cannot}: there is nothing here${hasScenery ? ' to take' : ''}.`);
}

function getOne(scope: Scope, sentence: Sentence, typed: string): AdventureResult {
  const { state } = scope;
  const lying = thingsThatAre(scope, 'lying');
  const isGeneral = typed === '' || isEverything(typed);
  const items = isGeneral ? lying.slice(0, typed === '' ? 1 : undefined) : itemsMeant(scope, typed);
  if (items.length === 0) return whyNot(scope, sentence, typed);
  if (items.length === 1 || isGeneral || unquote(typed) === 'them') return take(state, items);
  const choices = uniqBy(items, ({ name }) => name);
  return {
    question: { choices, complete: (name) => `get ${name}` },
    ...refuse(state, `Can't get ${quote(unquote(typed))}: do you mean ${listThings(choices, 'or')}?`),
  };
}

/** "all but the lamp" */
const EXCEPTION = /^(?:all|everything) (?:but|except)(?: for)? (.+)/;

export function get(scope: Scope, sentence: Sentence): AdventureResult {
  const { state } = scope;
  const { rest } = sentence;
  if (!canSee(state, state.here)) return refuse(state, `Can't get anything. ${TOO_DARK}`);
  const lying = itemsIn(state, state.here);
  const exact = thingNamed(lying, rest);
  if (exact) return take(state, [exact]);
  // A plain world takes any part of a name that only one item has, before any word in it is read as grammar.
  const alike = hasPuzzles(state.world) || rest === '' || isEverything(rest) ? [] : thingsLike(lying, rest);
  if (alike.length === 1 && !isPronoun(rest)) return take(state, alike);

  const unwanted = EXCEPTION.exec(rest)?.[1];
  if (unwanted) {
    const left = nounsIn(scope, { ...sentence, rest: unwanted }).flatMap(({ typed }) =>
      itemsMeant(scope, typed),
    );
    const wanted = thingsThatAre(scope, 'lying').filter((item) => !left.includes(item));
    return wanted.length > 0
      ? take(state, wanted)
      : refuse(state, "Can't get anything: that leaves nothing.");
  }

  const nouns = nounsIn(scope, sentence);
  const [first, ...others] = nouns;
  if (!first) return getOne(scope, sentence, rest);
  const isUse = others.some(({ after }) => ['with', 'using', 'to'].includes(after ?? ''));
  const used = isUse && itemsMeant(scope, first.typed).length === 0 && useTogether(scope, sentence, nouns);
  // Any other noun, as in "take key from table", only says where it is.
  const wanted = [first, ...others.filter(({ after }) => after === 'and')];
  return used || inTurn(state, wanted, (now, { typed }) => getOne({ ...scope, state: now }, sentence, typed));
}

export function leave(state: AdventureState): AdventureResult {
  if (!canSee(state, state.here)) return reply(state, TOO_DARK);
  const items = itemsIn(state, state.here);
  if (items.length === 0) return reply(state, 'There is nothing here to leave.');
  return {
    state: state.declined ? state : { ...afterTurns(state), declined: true },
    replies: [`You leave ${listItems(state, items)}.`],
  };
}
