// How a typed line is taken apart:
//
//   line      = sentence { ("." | ";" | "then" | "and") sentence }
//   sentence  = way | [courtesy] verb { [preposition] noun } [particle]
//
// This file finds the sentences and their verbs. Nouns depend on what is at hand, and are found in nouns.ts.
import { isMoveVerb, wordsOf } from '../../../../engine/commands.ts';
import { LIMITS } from '../../../../engine/limits.ts';
import { foldText } from '../../../../util/text.ts';
import { wayNamed } from '../ways.ts';
import type { AuthorsReply } from '../world.ts';
import { isStockVerb, type Verb, verbFor } from './vocabulary.ts';

export interface Sentence {
  readonly verb: Verb;
  /** The verb as it was typed: "pick up". */
  readonly word: string;
  /** What follows it, in lower case. */
  readonly rest: string;
  /** False if the first word is no verb that the world knows. */
  readonly isKnown: boolean;
}

/** The marks round a word, and the apostrophes within it. */
const PUNCTUATION = /^[\p{P}]+|[\p{P}]+$|['’]/gu;

export const bareWord = (word: string): string => word.replace(PUNCTUATION, '');

/** The words that join nouns to a verb or to one another, and the particles that may trail them. */
export const PREPOSITIONS: ReadonlySet<string> = new Set(
  [
    'with using on onto upon to at in into inside within over under underneath beneath below behind through thru',
    'from off out for about around round against across along toward towards past near beside by down up and',
    'together away aside back aboard outside free loose apart',
  ].flatMap((words) => words.split(' ')),
);

/** What may come before a verb and add nothing: "please", "I want to", "try to", "carefully". */
const COURTESY =
  /^(?:(?:please|now|then|and|just|first|next|ok|okay|let'?s|let me|(?:can|could|may|shall|should) (?:i|we)|i(?:'ll|'d| will| would| shall)?(?: (?:want|like|need|wish) to)?|(?:try|attempt) (?:to|and)|go and|(?:careful|gent|quiet|quick|slow|polite|firm|soft|loud)ly),? )+/;
/** What may come last and add nothing. */
const AFTERTHOUGHT =
  /(?:,? (?:please|again|now|first|instead|too|here|there|hard|closer|more|doing|holding|wearing|in the air|(?:careful|gent|quiet|quick|slow|polite|firm|soft|loud|close|thorough)ly))+[.!?]*$/;
/** In words. */
export const LONGEST_VERB = 4;

/** The way that a line names outright, as "n", "go North" or a world's own "portal" do. It need not be an exit. */
export function wayTyped(line: string, exits: readonly { readonly way: string }[]): string | undefined {
  const words = wordsOf(line);
  const text = words.slice(isMoveVerb(words[0]) ? 1 : 0).join(' ');
  // An exit may be called "i" or "x", but these commands are never taken from the player.
  if (/^((get|take|add|pickup|pick up)( |$)|(look|inventory|quit)$)/.test(words.join(' '))) return undefined;
  const own = exits.find(({ way }) => foldText(way) === text)?.way;
  // Authors write "back" for south, but players mean the way that they came.
  return own ?? (bareWord(text) === 'back' ? undefined : wayNamed(text));
}

export const isQuit = (line: string): boolean => wordsOf(line).join(' ') === 'quit';

/** `isName` tells whether a text is the whole name of something at hand, which no rule may then take apart. */
export function parseSentence(
  line: string,
  verbs: ReadonlySet<string>,
  isName: (text: string) => boolean,
): Sentence {
  const text = wordsOf(line).join(' ');
  const typed = text
    .replace(COURTESY, '')
    .replace(/^hello,? /, 'greet ')
    .split(' ');
  const sentence = (word: string, rest: readonly string[]): Sentence => ({
    verb: verbFor(word),
    word,
    rest: rest.join(' '),
    isKnown: verbs.has(word),
  });
  const phrase = (words: readonly string[], length: number): string =>
    words.slice(0, length).map(bareWord).join(' ');
  const lengths = Array.from({ length: LONGEST_VERB }, (_, index) => index + 1);

  // The longest verb wins, unless a shorter one is followed by a name: "take off switch".
  const fitting = lengths.filter((length) => length <= typed.length && verbs.has(phrase(typed, length)));
  const beforeName = fitting.find((length) => isName(typed.slice(length).join(' ')));
  if (beforeName) return sentence(phrase(typed, beforeName), typed.slice(beforeName));

  const length = fitting.at(-1) ?? 1;
  const trimmed = typed.join(' ').replace(AFTERTHOUGHT, '');
  const endsInName = typed.some((_, index) => index > 0 && isName(typed.slice(index).join(' ')));
  const words = endsInName ? typed : trimmed.split(' ');
  // A particle may follow its noun: "pick the candle up".
  const parted = `${phrase(words, 1)} ${bareWord(words.at(-1) ?? '')}`;
  if (length === 1 && words.length > 2 && !endsInName && verbs.has(parted))
    return sentence(parted, words.slice(1, -1));
  return sentence(phrase(typed, length), words.slice(length));
}

/** Whether an author's list of verbs has a sentence's, or a synonym of it. */
export const hasVerb = (words: readonly string[] | undefined, { verb }: Sentence): boolean =>
  words?.some((word) => verb.words.includes(word)) ?? false;

/** What an author has to say to a verb. The very word is preferred to a synonym. */
export const replyTo = (sentence: Sentence, replies: readonly AuthorsReply[] = []): string | undefined =>
  (
    replies.find(({ words }) => words.includes(sentence.word)) ??
    replies.find(({ words }) => hasVerb(words, sentence))
  )?.text;

/** What may end a sentence. "and" or a comma does so only before a verb, as they also join nouns. */
const SENTENCE_END =
  /\s*(?:([.;!?]+(?=[\s\p{L}]|$)(?:\s*(?:and )?then\b)?|,? (?:and )?then\b)|,? and\b|,)[\s,]*/giu;

/** A line's first sentence, and the rest. `names` are those that the player knows, which may hold a full stop. */
export function splitLine(line: string, names: () => readonly string[]): [first: string, rest: string] {
  const isOneWay = !line.trim().includes(' ') && wayNamed(line) !== undefined;
  if (line.length > LIMITS.commandLength || isOneWay) return [line, ''];
  for (const { 0: mark, 1: stop, index } of line.matchAll(SENTENCE_END)) {
    const [first, rest] = [line.slice(0, index), line.slice(index + mark.length)];
    if (first.trim() === '') continue;
    const known = names().map(foldText);
    const joint = foldText(`${first.split(' ').at(-1)}${mark}`);
    if (known.some((name) => name.includes(joint))) continue;
    if (stop) return [first, rest];

    const [next = ''] = foldText(rest).split(SENTENCE_END, 1);
    const [word = ''] = next.replace(COURTESY, '').split(' ');
    const isNoun = known.some((name) => ` ${name} `.includes(` ${next} `));
    // In "vicar, tell me" or "go and look", what comes first is no sentence.
    const isSentence = (text: string): boolean => isStockVerb(text) || wayNamed(text) !== undefined;
    const opening = foldText(first).replace(COURTESY, '');
    const follows =
      isSentence(opening.split(' ', 1).join('')) && !['go', 'try', 'ok', 'okay'].includes(opening);
    if (follows && isSentence(word) && !isNoun) return [first, rest];
  }
  return [line, ''];
}
