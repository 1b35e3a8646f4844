import leven from 'leven';
import { minBy } from './lists.ts';

// Control codes, halves of surrogate pairs, and the marks that reorder or break a line.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Spells out whatever a terminal would obey instead of show: escape becomes `^[`. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    if (character === '\t') return ' ';
    if (code < 0x20 || code === 0x7f) return `^${String.fromCharCode(code ^ 0x40)}`;
    return `<U+${code.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
}

/** JSON that is safe to print, and that no change of encoding can alter. */
export const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Quotes a stranger's text in a message, at a length that leaves the message readable. */
export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 57)}...` : text}"`;

export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b or c" */
export const listed = (items: readonly string[], conjunction: 'and' | 'or'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;

/** The form in which names are compared: blind to case, spacing and how accents are encoded. */
export const folded = (text: string): string =>
  text.normalize('NFC').toLowerCase().trim().replace(/\s+/g, ' ');

const editsBetween = (a: string, b: string): number => leven(folded(a.slice(0, 60)), folded(b.slice(0, 60)));

/** The choice most like the text, however unlike. */
export function nearest(text: string, choices: Iterable<string>): string | undefined {
  const letters = (word: string): string => [...folded(word.slice(0, 60))].sort().join('');
  // Swapped letters are the commonest slip, but count as two edits, so shared letters break ties.
  return minBy(choices, (choice) => editsBetween(text, choice) + leven(letters(text), letters(choice)) / 100);
}

/** The choice that the text is probably a misspelling of. */
export function misspellingOf(text: string, choices: Iterable<string>): string | undefined {
  const choice = nearest(text, choices);
  const allowed = text.length < 4 ? 1 : Math.max(2, Math.floor(Math.min(text.length, 60) / 3));
  return choice !== undefined && editsBetween(text, choice) <= allowed ? choice : undefined;
}

/** A sentence to add to a refusal, or nothing. */
export function suggestion(text: string, choices: Iterable<string>): string {
  const choice = misspellingOf(text, choices);
  return choice === undefined ? '' : `; did you mean ${quoted(choice)}?`;
}

export const withoutExtension = (fileName: string): string => fileName.replace(/(?<=.)\.[^.]*$/, '');
