// `talk to`, `ask about`, `tell` and `say`. Talk only tells the player things, so the proof need know nothing of it.

import { maxBy } from 'es-toolkit';
import { capitalise } from '../../../../util/text.ts';
import { theThing } from '../names.ts';
import { replyTo, type Sentence } from '../parser/grammar.ts';
import {
  isPronoun,
  type Scope,
  stemsOf,
  type ThingAtHand,
  thingsAtHand,
  thingsCalled,
  thingsMeant,
  thingsThatAre,
} from '../parser/nouns.ts';
import { type AdventureResult, reply } from '../state.ts';
import { isPerson } from '../world.ts';
import { askWhich, examine, hidesSomething, notHere } from './examine.ts';
import { replyOfPlace } from './things.ts';
import { useItem, useOwnVerb } from './use.ts';

/** Where the one who is spoken to ends, and the topic begins. */
const TOPIC = /(?:^| )(?:about|for|regarding|if|whether|where|what|who|why|how|when|that|to)(?: |$)|[,:] /;
const LONGEST_NAME = 4;

/** Whom a sentence speaks to, and of what. Either may be empty. */
function partsOf(scope: Scope, { verb, word, rest }: Sentence): [listener: string, topic: string] {
  const isThing = (typed: string): boolean => thingsMeant(scope, typed).length > 0;
  if (verb.action === 'say') {
    const [, topic = '', listener = ''] = /^(?:(.*) )?to (.+)$/.exec(rest) ?? [];
    return listener && isThing(listener) ? [listener, topic] : ['', rest];
  }
  if (['demand', 'request'].includes(word)) return ['', rest];
  if (rest === '' || thingsCalled(thingsAtHand(scope.state), rest).length > 0) return [rest, ''];
  const mark = TOPIC.exec(rest);
  const listener = rest.slice(0, mark?.index);
  if (mark && (listener === '' || isThing(listener))) return [listener, rest.slice(mark.index)];
  // "tell bees Peg is dead" has no such mark.
  const words = rest.split(' ');
  for (let length = Math.min(LONGEST_NAME, words.length - 1); length > 0; length--) {
    const name = words.slice(0, length).join(' ');
    if (thingsCalled(thingsAtHand(scope.state), name).length > 0 || isPronoun(name))
      return [name, words.slice(length).join(' ')];
  }
  return [listener, ''];
}

/** The answer whose topic has the most words in what was asked. Of those, the author's first wins. */
function answerOn(scope: Scope, { topics = [] }: ThingAtHand, typed: string): string | undefined {
  const last = typed.split(' ').at(-1) ?? '';
  const isRecalled = isPronoun(last) && !['him', 'her'].includes(last);
  const asked = stemsOf(isRecalled ? `${typed} ${scope.recent[0]?.[0] ?? ''}` : typed);
  const fitting = topics.flatMap(({ words, text }) =>
    words
      .map((name) => ({ text, stems: stemsOf(name) }))
      .filter(({ stems }) => stems.length > 0 && stems.every((stem) => asked.includes(stem))),
  );
  return maxBy(fitting, ({ stems }) => stems.length)?.text;
}

/** What asks for no more than a person has to say anyway. */
const SMALL_TALK = /\b(hello|hi|good \w+|goodbye|bye|thanks|help|advice|wrong|matter|news)\W*$/;

function talkTo(scope: Scope, sentence: Sentence, listener: ThingAtHand, topic: string): AdventureResult {
  const { state } = scope;
  const subject = capitalise(theThing(listener));
  if (listener.place === 'carried') {
    // To ask a companion about something here is to use them on it.
    const scenery = thingsThatAre(scope, 'scenery');
    const [target] = topic === '' ? [] : thingsCalled(scenery, topic.split(' ').at(-1) ?? '');
    const used = target ? useItem(state, sentence, listener, target) : useOwnVerb(scope, sentence, listener);
    if (used) return used;
  }
  const answer = answerOn(scope, listener, topic) ?? replyTo(sentence, listener.replies);
  if (answer) return reply(state, answer);
  const isSmallTalk = topic === '' || SMALL_TALK.test(topic);
  if (!isSmallTalk && listener.topics)
    return reply(state, listener.otherwise ?? `${subject} can tell you nothing about that.`);
  if (!isSmallTalk && !isPerson(listener) && listener.place !== 'scenery')
    return reply(state, `You get no answer from ${theThing(listener)}.`);
  // An author who gives no talk may have put it in the description.
  if (listener.talk === undefined) return examine(state, listener);
  const found = hidesSomething(state, listener) ? examine(state, listener) : reply(state, '');
  return { ...found, replies: [listener.talk, ...found.replies.slice(1)] };
}

export function talk(scope: Scope, sentence: Sentence): AdventureResult {
  const { state } = scope;
  const [typed, topic] = partsOf(scope, sentence);
  const meant = typed === '' ? thingsAtHand(state) : thingsMeant(scope, typed);
  const listeners = typed === '' || meant.some(isPerson) ? meant.filter(isPerson) : meant;
  const [listener] = listeners;
  if (listeners.length > 1)
    return askWhich(state, listeners, (name) => (topic ? `ask ${name} about ${topic}` : `talk to ${name}`));
  if (listener) return { named: [listener.name], ...talkTo(scope, sentence, listener, topic) };
  if (typed !== '') return notHere(scope, typed);
  return useOwnVerb(scope, sentence) ?? reply(state, replyOfPlace(state, sentence) ?? 'Nobody answers.');
}
