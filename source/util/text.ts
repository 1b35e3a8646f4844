// Wording for messages, and the safe handling of text that came from a user or a file.
import { escapeRegExp, minBy, zip } from 'es-toolkit';
import leven from 'leven';

// Control codes, halves of surrogate pairs, and the marks that reorder or break a line.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** "<U+202E>" */
export const codePointOf = (character: string): string =>
  `<U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`;

/** Spells out whatever a terminal would obey instead of show: escape becomes `^[`. */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    if (character === '\t') return ' ';
    // ASCII's control codes have a caret notation, in which flipping one bit gives the letter.
    const isAsciiControl = code < 0x20 || code === 0x7f;
    if (isAsciiControl) return `^${String.fromCharCode(code ^ 0x40)}`;
    return codePointOf(character);
  });
}

/** Anything outside space to tilde, such as "é". */
const NOT_PRINTABLE_ASCII = /[^ -~]/g;

/** JSON that is safe to print, reads the same in any encoding, and has nothing that could pass for a line's end. */
export const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    NOT_PRINTABLE_ASCII,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Only this much of a text is quoted, or compared for likeness, which is slow on long ones. */
const EXCERPT_LENGTH = 60;

const foldedExcerpt = (text: string): string => foldText(text.slice(0, EXCERPT_LENGTH));

/** Quotes a user's text in a message, at a length that leaves the message readable. */
export const quote = (text: string): string =>
  `"${text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH - 3)}...` : text}"`;

/** The gaps before each full group of three digits: two in 1234567. */
const THOUSANDS_GAP = /\B(?=(\d{3})+$)/g;

/** "1,000", for a whole number. Loading a locale for `toLocaleString` would add a tenth to the start-up time. */
export const formatNumber = (count: number): string => String(count).replace(THOUSANDS_GAP, ',');

/** "1 step", "2 steps" */
export const plural = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b or c". The first use of `Intl.ListFormat` would hold up a frame. */
export const formatList = (items: readonly string[], conjunction: 'and' | 'or'): string =>
  items.length > 1 ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}` : (items[0] ?? '');

/** The form in which names are compared: blind to case, spacing and how accents are encoded. */
export const foldText = (text: string): string =>
  text.normalize('NFC').toLowerCase().trim().replace(/\s+/g, ' ');

const editsBetween = (a: string, b: string): number => leven(foldedExcerpt(a), foldedExcerpt(b));

const sortedLetters = (text: string): string => [...foldedExcerpt(text)].sort().join('');

/** The choice most like the text, however unlike. */
function closestMatch(text: string, choices: Iterable<string>): string | undefined {
  // Swapped letters are the commonest slip, but count as two edits, so shared letters break ties.
  return minBy(
    [...choices],
    (choice) => editsBetween(text, choice) + leven(sortedLetters(text), sortedLetters(choice)) / 100,
  );
}

/** The choice that differs from the text in no more than about one letter in three. */
export function resemblanceOf(text: string, choices: Iterable<string>): string | undefined {
  const choice = closestMatch(text, choices);
  const length = Math.min(text.length, EXCERPT_LENGTH);
  const allowed = length < 4 ? 1 : Math.max(2, Math.floor(length / 3));
  return choice !== undefined && editsBetween(text, choice) <= allowed ? choice : undefined;
}

/** One slip is forgiven for every this many letters. A word no longer than this must also begin rightly. */
const LETTERS_PER_SLIP = 4;

function isSlipOfWord(typed: string, meant: string): boolean {
  const length = Math.max(typed.length, meant.length);
  // Short words are all near one another: "rest" is no try at "west", nor "x" at "n".
  if (length <= LETTERS_PER_SLIP && typed[0] !== meant[0]) return false;
  const edits = leven(typed, meant);
  const isSwap = edits === 2 && sortedLetters(typed) === sortedLetters(meant);
  return isSwap || edits <= Math.max(1, Math.floor(length / LETTERS_PER_SLIP));
}

/** Phrases are compared word by word, so that a shared "move" does not make "move left" near "move west". */
function isSlipOf(text: string, choice: string): boolean {
  const typed = foldedExcerpt(text).split(' ');
  const meant = foldedExcerpt(choice).split(' ');
  if (typed.length !== meant.length) return typed.join('') === meant.join('');
  return zip(typed, meant).every(([word, other]) => isSlipOfWord(word, other));
}

/** The choice that the text is surely a slip of the fingers for. A wrong suggestion is worse than none. */
export function misspellingOf(text: string, choices: Iterable<string>): string | undefined {
  const near = [...choices].filter((choice) => isSlipOf(text, choice));
  return closestMatch(text, near);
}

/** A sentence to add to a refusal, or nothing. */
export function didYouMean(text: string, choices: Iterable<string>): string {
  const choice = misspellingOf(text, choices);
  return choice === undefined ? '' : `; did you mean ${quote(choice)}?`;
}

/** The ".txt" of "cave.v2.txt", but nothing of ".hidden". */
const EXTENSION = /(?<=.)\.[^.]*$/;

export const withoutExtension = (fileName: string): string => fileName.replace(EXTENSION, '');

/** Matches any of the names as whole words, in any case, and "Brass Key" sooner than "Key". */
export function wholeWords(names: readonly string[]): RegExp {
  const choices = names.map(escapeRegExp).sort((a, b) => b.length - a.length);
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${choices.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
}

/** "2026-12-25 16:07", in the local time zone. */
export const formatLocalTime = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
