// Any verb on things. With two it is a use. With one it uses or examines it, whichever it can, or else only replies.

import { itemAt } from '../../../../util/lists.ts';
import { capitalise } from '../../../../util/text.ts';
import { isOrAre, theThing } from '../names.ts';
import { replyTo, type Sentence } from '../parser/grammar.ts';
import {
  bareNoun,
  isEverything,
  type NounPhrase,
  nounsIn,
  type Scope,
  type ThingAtHand,
  thingsCalled,
  thingsMeant,
  thingsThatAre,
} from '../parser/nouns.ts';
import { hasFixedMeaning } from '../parser/vocabulary.ts';
import { canSee } from '../puzzles.ts';
import { type AdventureResult, type AdventureState, inTurn, refuse, reply, TOO_DARK } from '../state.ts';
import { wayNamed } from '../ways.ts';
import type { Use } from '../world.ts';
import { isPerson } from '../world.ts';
import { askFor, askWhich, examine, examineWhat, hidesSomething, isBackdrop, notHere } from './examine.ts';
import { take } from './get.ts';
import { describeExit, exitMeant, isDoor, waysOut } from './go.ts';
import { notCarried, toolAmong, useItem, useOwnVerb, usesLeftFor, useTogether, whyIdle } from './use.ts';

/** What the room, or else the world, has to say to a verb. */
export const replyOfPlace = ({ world, here }: AdventureState, sentence: Sentence): string | undefined =>
  replyTo(sentence, itemAt(world.rooms, here).replies) ?? replyTo(sentence, world.replies);

function withNoThing(scope: Scope, sentence: Sentence): AdventureResult {
  const { state } = scope;
  const { verb, word } = sentence;
  if (verb.action === 'examine') return examineWhat(state);
  if (word === 'use') return askFor(reply(state, 'Use what? Say use ITEM, or use ITEM on THING.'), word);
  const text = replyOfPlace(state, sentence) ?? verb.alone;
  // The verb may be its own noun, as "swing" is.
  const [namesake] = text ? [] : thingsCalled(thingsThatAre(scope, 'scenery'), word);
  if (namesake && sentence.rest === '') return actOnThing(scope, sentence, namesake);
  return (
    useOwnVerb(scope, sentence) ??
    (verb.alone
      ? reply(state, text ?? verb.alone)
      : askFor(reply(state, text ?? `What do you want to ${word}?`), word))
  );
}

function stockReply({ verb, word }: Sentence, thing: ThingAtHand): string {
  const blanks: Record<string, string> = { '{it}': theThing(thing), '{is}': isOrAre(thing), '{verb}': word };
  return capitalise((verb.on ?? verb.alone ?? '').replace(/\{\w+\}/g, (blank) => blanks[blank] ?? blank));
}

const objection = (person: ThingAtHand): string =>
  `${capitalise(theThing(person))} would rather you did not.`;

/** Uses a thing if it has a use here, and otherwise examines it. */
function handle(state: AdventureState, sentence: Sentence, thing: ThingAtHand): AdventureResult {
  const { on, words } = sentence.verb;
  const uses = usesLeftFor(state, thing);
  // To open a thing is mostly to look in it, so that is a use only if it plainly does some good.
  const isGood = ({ gives, opens, consumes }: Use): boolean => (gives ?? opens) !== undefined && !consumes;
  const isLighting = thing.light && words.includes('light');
  const isUse = words.includes('open') ? uses.length === 1 && uses.every(isGood) : uses.length > 0;
  if (isUse && (!isLighting || uses.some(isGood))) return useItem(state, sentence, thing);
  const idle = on && thing.place === 'carried' && whyIdle(state, thing);
  if (idle) return reply(state, idle);
  if (!on || hidesSomething(state, thing)) return examine(state, thing);
  if (isPerson(thing)) return reply(state, objection(thing));
  const result = examine(state, thing);
  return { ...result, replies: [...result.replies.slice(0, 1), stockReply(sentence, thing)] };
}

function workOn(scope: Scope, sentence: Sentence, thing: ThingAtHand): AdventureResult {
  const { state } = scope;
  if (hidesSomething(state, thing) || usesLeftFor(state, thing).length > 0)
    return handle(state, sentence, thing);
  const deed = `${sentence.word} ${theThing(thing)} with`;
  if (thingsThatAre(scope, 'carried').some((tool) => tool !== thing))
    return askFor(reply(state, `What do you want to ${deed}?`), `${sentence.word} ${thing.name} with`);
  const result = examine(state, thing);
  return { ...result, replies: [...result.replies.slice(0, 1), `You have nothing to ${deed}.`] };
}

function withThing(scope: Scope, sentence: Sentence, thing: ThingAtHand): AdventureResult {
  const { state } = scope;
  const { action } = sentence.verb;
  if (!hasFixedMeaning(sentence.verb)) {
    const own = replyTo(sentence, thing.replies);
    const result = useOwnVerb(scope, sentence, thing) ?? (own ? reply(state, own) : undefined);
    if (result) return result;
  }
  if (action === 'examine') return examine(state, thing);
  const isLifting = ['remove', 'pull', 'lift'].some((word) => sentence.verb.words.includes(word));
  if (isLifting && thing.place === 'lying') return take(state, [thing]);
  if (action === 'handle') return handle(state, sentence, thing);
  if (action === 'work') return workOn(scope, sentence, thing);
  if (action === 'use') {
    if (thing.place === 'lying') return refuse(state, `Take ${theThing(thing)} first.`);
    // To use a lever is to examine it.
    return thing.place === 'carried' ? useItem(state, sentence, thing) : examine(state, thing);
  }
  if (action === 'force' && hidesSomething(state, thing)) return examine(state, thing);
  const isRude = isPerson(thing) && (action === 'force' || action === 'enter');
  return reply(state, isRude ? objection(thing) : stockReply(sentence, thing));
}

const actOnThing = (scope: Scope, sentence: Sentence, thing: ThingAtHand): AdventureResult => ({
  named: [thing.name],
  ...withThing(scope, sentence, thing),
});

const SELF = /^(me|myself|self|yourself)$/;

/** For a noun that names nothing at hand. */
function withOther(scope: Scope, sentence: Sentence, typed: string): AdventureResult {
  const { state } = scope;
  const { action, on, alone } = sentence.verb;
  if (SELF.test(typed))
    return reply(
      state,
      action === 'examine' ? 'You look much as you did this morning.' : 'You are well enough as you are.',
    );
  if (action === 'use') return notCarried(scope, typed);
  const exit = exitMeant(state, typed);
  if (action === 'examine') return exit === undefined ? notHere(scope, typed) : describeExit(state, exit);

  const used = useOwnVerb(scope, sentence, typed);
  if (used) return used;
  const isLocal = replyTo(sentence, itemAt(state.world.rooms, state.here).replies) !== undefined;
  // "sing a song" and "listen to the wind" need no thing.
  if (isLocal || (alone && (!on || isBackdrop(state, typed) || isDoor(typed))))
    return withNoThing(scope, sentence);
  if (exit !== undefined) return describeExit(state, exit);
  return isDoor(typed) ? reply(state, `No door is in your way. ${waysOut(state)}`) : notHere(scope, typed);
}

function actOnEach(scope: Scope, sentence: Sentence, things: readonly ThingAtHand[]): AdventureResult {
  return inTurn(scope.state, things, (state, thing) => {
    const { replies, ...result } = actOnThing({ ...scope, state }, sentence, thing);
    return { ...result, replies: [`${capitalise(thing.name)}: ${replies.join(' ')}`] };
  });
}

function actOnAll(scope: Scope, sentence: Sentence): AdventureResult {
  const { state } = scope;
  const { verb, word } = sentence;
  if (verb.action === 'idle' && verb.alone) return withNoThing(scope, sentence);
  if (verb.action !== 'examine')
    return askFor(reply(state, `One thing at a time. What do you want to ${word}?`), word);
  if (!canSee(state, state.here)) return refuse(state, TOO_DARK);
  const things = [...thingsThatAre(scope, 'scenery'), ...thingsThatAre(scope, 'lying')];
  return things.length > 0
    ? actOnEach(scope, sentence, things)
    : reply(state, 'There is nothing here to examine.');
}

function actOnNoun(scope: Scope, sentence: Sentence, typed: string): AdventureResult {
  const { verb, word } = sentence;
  const inHand = verb.action === 'use' ? thingsMeant(scope, typed, thingsThatAre(scope, 'carried')) : [];
  const things = inHand.length > 0 && !/^(it|them|him|her)$/.test(typed) ? inHand : thingsMeant(scope, typed);
  const [thing] = things;
  if (!thing) return isEverything(typed) ? actOnAll(scope, sentence) : withOther(scope, sentence, typed);
  if (things.length === 1) return actOnThing(scope, sentence, thing);
  // If the author has thought of this verb for only one of them, that is the one.
  const [likely, rival] = things.filter(({ replies }) => replyTo(sentence, replies));
  if (likely && !rival) return actOnThing(scope, sentence, likely);
  if (bareNoun(typed) === 'them' && verb.action === 'examine') return actOnEach(scope, sentence, things);
  return askWhich(scope.state, things, (name) => `${word} ${name}`);
}

/** Only these make looking a use: "read warrant to landlord", but not "look at label on bottle". */
const joinsLooking = ({ after }: NounPhrase): boolean =>
  ['with', 'using', 'through', 'to'].includes(after ?? '');

export function actOnThings(scope: Scope, sentence: Sentence): AdventureResult {
  const { action } = sentence.verb;
  const nouns = nounsIn(scope, sentence);
  const [first, ...others] = nouns;
  // "look up" and "look north" are about exits.
  const looksOneWay = action === 'examine' && wayNamed(sentence.rest) !== undefined;
  if (looksOneWay && (!first || thingsMeant(scope, first.typed).length === 0)) {
    const exit = exitMeant(scope.state, sentence.rest);
    return exit === undefined
      ? reply(scope.state, 'You see nothing special that way.')
      : describeExit(scope.state, exit);
  }
  if (!first) return withNoThing(scope, sentence);
  if (others.length === 0) return actOnNoun(scope, sentence, first.typed);

  if (action !== 'use' && others.every(({ after }) => after === 'and'))
    return inTurn(scope.state, nouns, (state, { typed }) => actOnNoun({ ...scope, state }, sentence, typed));
  const isUse = action !== 'examine' || nouns.some(joinsLooking);
  const used = isUse ? useTogether(scope, sentence, nouns) : undefined;
  if (used) return used;
  const tool = toolAmong(sentence, nouns);
  // Neither "with my hands" nor "dance with the vicar" names a tool.
  const isTool = ({ typed }: NounPhrase): boolean =>
    action === 'use' ||
    !(/\b(hands?|foot|feet|fingers?)$/.test(typed) || thingsMeant(scope, typed).some(isPerson));
  if (tool && isTool(tool)) return notCarried(scope, tool.typed);
  const known = nouns.find(({ typed }) => thingsMeant(scope, typed).length > 0) ?? first;
  return actOnNoun(scope, sentence, known.typed);
}
