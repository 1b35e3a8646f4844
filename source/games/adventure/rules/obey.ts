// Reads one sentence and hands it to its verb.

import { invalidCommand } from '../../../engine/commands.ts';
import { HOT_SEAT } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { foldText, misspellingOf, plural, quote } from '../../../util/text.ts';
import { know } from '../view/knowledge.ts';
import { inventoryLine, statusLines } from '../view/narration.ts';
import { PHRASES } from './commands.ts';
import { PREPOSITIONS, parseSentence, type Sentence, wayTyped } from './parser/grammar.ts';
import {
  bareNoun,
  nounsIn,
  type Scope,
  thingNamed,
  thingsAtHand,
  thingsCalled,
  thingsMeant,
} from './parser/nouns.ts';
import { MAIN_VERBS, verbFor, verbsOf } from './parser/vocabulary.ts';
import { countFound, inventoryOf, itemsIn, sceneryOf, tideAt, visibleExits } from './puzzles.ts';
import { type AdventureResult, type AdventureState, type Question, refuse, reply } from './state.ts';
import { get, leave } from './verbs/get.ts';
import { go, goBack, goOut, goToward, wait, waysOut } from './verbs/go.ts';
import { talk } from './verbs/talk.ts';
import { actOnThings, replyOfPlace } from './verbs/things.ts';
import { useTogether } from './verbs/use.ts';
import { wayNamed } from './ways.ts';
import { hasPuzzles, isPerson, itemCount, the } from './world.ts';

const ORDINALS = [/^(first|1st|1|former)$/, /^(second|2nd|2|latter)$/, /^(third|3rd|3)$/];

/** The command that a line completes, if it answers the question that was just asked. */
export function answerTo({ choices, complete }: Question, line: string, scope: Scope): string | undefined {
  const words = foldText(line).split(' ');
  const noun = words.slice(PREPOSITIONS.has(words[0] ?? '') ? 1 : 0).join(' ');
  if (wayTyped(line, visibleExits(scope.state, scope.state.here))) return undefined;
  if (!choices) {
    const isThing =
      thingsCalled(thingsAtHand(scope.state), noun).length > 0 || /^(it|them|him|her|all)$/.test(noun);
    return isThing ? complete(noun) : undefined;
  }
  const short = bareNoun(noun).replace(/ one$/, '');
  const fitting = thingsCalled(choices, short);
  const chosen = fitting.length === 1 ? fitting[0] : choices[ORDINALS.findIndex((each) => each.test(short))];
  if (chosen) return complete(chosen.name);
  return fitting.length > 0 ? complete(short) : undefined;
}

const look = (state: AdventureState): AdventureResult => reply(state, ...statusLines(know(state, HOT_SEAT)));

function inventory(state: AdventureState): AdventureResult {
  return hasPuzzles(state.world) ? reply(state, inventoryLine(know(state, HOT_SEAT))) : look(state);
}

/** Whether a noun means the room that the player is in, and nothing in it. */
function isThisRoom(scope: Scope, sentence: Sentence): boolean {
  const { world, here } = scope.state;
  const [noun, ...others] = nounsIn(scope, sentence);
  if (!noun || others.length > 0 || thingsMeant(scope, noun.typed).length > 0) return false;
  const isGeneral = /^(room|here|area|place|surroundings|exits)$/.test(bareNoun(noun.typed));
  return isGeneral || thingsCalled([itemAt(world.rooms, here)], noun.typed).length > 0;
}

const withVerb = (sentence: Sentence, word: string): Sentence => ({ ...sentence, word, verb: verbFor(word) });

/** What going means when it is aimed at a thing, as in "walk past the gander". To go to one is to examine it. */
const VERB_FOR_MOTION = new Map([
  ...['up', 'down', 'over', 'on', 'onto'].map((word) => [word, 'climb'] as const),
  ...['past', 'round', 'around', 'across', 'by'].map((word) => [word, 'get past'] as const),
  ...['in', 'into', 'inside', 'through', 'under'].map((word) => [word, 'enter'] as const),
]);

/** A verb of motion takes an exit if it can. On a thing it may mean something else, as in "move kelp". */
function travel(scope: Scope, sentence: Sentence): AdventureResult {
  const { state } = scope;
  const { verb, word, rest } = sentence;
  const [noun, ...others] = nounsIn(scope, sentence);
  const isThing = noun !== undefined && thingsMeant(scope, noun.typed).length > 0;
  if (word === 'move' && isThing && noun.after === undefined)
    return actOnThings(scope, { ...withVerb(sentence, 'shift'), word });
  const used = noun && others.length > 0 ? useTogether(scope, sentence, [noun, ...others]) : undefined;
  // "cross sand with pole" is a use while there is one to make, and then a move.
  if (used?.events?.length) return used;
  const moved = goToward(state, sentence, isThing);
  if (moved) return moved;

  if (verb.action === 'back' && !noun) return goBack(state);
  if (isThisRoom(scope, sentence) && verb.action !== 'out' && !/^out\b/.test(rest))
    return reply(state, `You are in ${the(itemAt(state.world.rooms, state.here).name)}. ${waysOut(state)}`);
  if (verb.action === 'out' || /^(out|outside)\b/.test(rest)) return goOut(state);
  if (isThing && verb.action === 'enter') return actOnThings(scope, sentence);
  if (isThing) {
    return actOnThings(scope, withVerb(sentence, VERB_FOR_MOTION.get(noun.after ?? '') ?? 'examine'));
  }
  if (verb.action !== 'enter' || noun) return go(state, rest);
  return refuse(state, `${replyOfPlace(state, sentence) ?? verb.alone ?? 'Which way?'} ${waysOut(state)}`);
}

function whyInvalid(line: string, { word, rest }: Sentence): string {
  if (rest === '' || word === '') return invalidCommand(line, [...PHRASES, ...MAIN_VERBS]);
  const meant = misspellingOf(word, MAIN_VERBS);
  const advice = meant ? `Did you mean ${meant}?` : 'Type help for the list.';
  return `Invalid command: ${quote(word)} is not a verb that this game knows. ${advice}`;
}

/** A line with no known verb may still be a thing to examine, speech, or two things joined by a verb of its own. */
function withoutVerb(scope: Scope, line: string, sentence: Sentence): AdventureResult {
  const things = thingsAtHand(scope.state);
  const text = foldText(line);
  if (thingsCalled(things, text).length > 0)
    return actOnThings(scope, { ...withVerb(sentence, 'examine'), rest: text });
  const [listener = '', speech] = text.split(/[,:] /);
  if (speech && thingsCalled(things, listener).some((thing) => isPerson(thing) || thing.place === 'carried'))
    return talk(scope, { ...withVerb(sentence, 'tell'), rest: text });

  // "key in door" has no verb at all.
  const hasNoVerb = thingsCalled(things, sentence.word).length > 0;
  const nouns = nounsIn(scope, hasNoVerb ? { ...sentence, rest: text } : sentence);
  const named = nouns.filter(({ typed }) => thingsMeant(scope, typed).length > 0);
  // A slip for "examine" or "ask" must not use anything up.
  const isSlip =
    misspellingOf(sentence.word, ['examine', 'ask', 'tell', 'talk', 'look', 'take']) !== undefined;
  const isJoined =
    named.length > 1 &&
    !isSlip &&
    /^\p{L}+$/u.test(sentence.word) &&
    !/^(dont|never|not)$/.test(sentence.word);
  return (
    (isJoined && useTogether(scope, sentence, nouns)) || {
      isInvalid: true,
      ...refuse(scope.state, whyInvalid(line, sentence)),
    }
  );
}

/** Whether a text is the whole name of something at hand. The solver asks this often, so it makes no list of things. */
const isNameIn = (state: AdventureState, text: string): boolean =>
  thingNamed([...itemsIn(state, state.here), ...sceneryOf(state, state.here)], text) !== undefined ||
  inventoryOf(state).some((name) => name.length === text.length && foldText(name) === text);

/** What one takes by walking. */
const ROUTE = /\b(stairs?|steps|path|road|track|exit)\b/;

export function obey(scope: Scope, line: string): AdventureResult {
  const { state } = scope;
  const { world, here, turns } = state;
  const exits = visibleExits(state, here);
  const way = wayTyped(line, exits);
  if (way !== undefined) {
    // If no exit has this way, one may have it as an alias, as stairs may have "down".
    const isExit = exits.some((exit) => exit.way === way);
    return (!isExit && goToward(state, { word: 'go', rest: way }, false)) || go(state, way);
  }

  const sentence = parseSentence(line, verbsOf(world), (text) => isNameIn(state, text));
  const { verb, word, rest } = sentence;
  if (!sentence.isKnown) {
    // A way may come with a courtesy, as in "north please".
    const polite =
      rest === '' && wayNamed(word) ? goToward(state, { word: 'go', rest: word }, false) : undefined;
    return polite ?? withoutVerb(scope, line, sentence);
  }
  switch (verb.action) {
    case 'go':
    case 'back':
    case 'out':
    case 'enter':
      return travel(scope, sentence);
    case 'get': {
      const isRoute = word === 'take' && ROUTE.test(rest) && itemsIn(state, here).length === 0;
      return (isRoute && goToward(state, sentence, true)) || get(scope, sentence);
    }
    case 'leave':
      // With no item to leave, the word can only mean the room.
      return isThisRoom(scope, sentence) ||
        (rest === '' && hasPuzzles(world) && itemsIn(state, here).length === 0)
        ? goOut(state)
        : leave(state);
    case 'look':
      return nounsIn(scope, sentence).some(({ typed }) => thingsMeant(scope, typed).length > 0)
        ? actOnThings(scope, withVerb(sentence, 'examine'))
        : look(state);
    case 'inventory':
      return inventory(state);
    case 'score':
      return reply(state, `You have found ${countFound(state)} of ${plural(itemCount(world), 'item')}.`);
    case 'wait': {
      const tide = tideAt(world, turns);
      return tide ? wait(state, tide) : reply(state, 'Nothing here changes with time.');
    }
    case 'quit':
      return refuse(state, 'To give up, type quit by itself.');
    case 'talk':
    case 'say':
      return talk(scope, sentence);
    case 'examine': {
      const isBare = rest === '' && ['look', 'l', 'take a look', 'have a look'].includes(word);
      if (isBare || isThisRoom(scope, sentence)) return look(state);
      if (/^(in )?(my )?(inventory|inv|pockets)$/.test(rest) && thingsMeant(scope, rest).length === 0)
        return inventory(state);
      return actOnThings(scope, sentence);
    }
    case 'use':
    case 'handle':
    case 'work':
    case 'force':
    case 'idle':
      return actOnThings(scope, sentence);
  }
}
