// The keys that move about in a line and delete from it, as in bash. Typing is left to ink-text-input.
import { graphemesOf } from '../render/glyphs.ts';
import type { Key } from './keys.ts';

/** A line being typed, cut in two at the cursor. */
export interface EditedLine {
  readonly before: string;
  readonly after: string;
}

/** How many UTF-16 units a motion covers. */
type Motion = (line: EditedLine) => number;
type Edit = (line: EditedLine) => EditedLine;

const isWordCharacter = (grapheme: string): boolean => /[\p{L}\p{N}]/u.test(grapheme);
const isNotSpace = (grapheme: string): boolean => grapheme !== ' ';

/** The length of whatever comes before the next word, and of that word. */
function lengthThroughWord(graphemes: readonly string[], isInWord: (grapheme: string) => boolean): number {
  const start = graphemes.findIndex(isInWord);
  const end = graphemes.findIndex((grapheme, index) => start >= 0 && index > start && !isInWord(grapheme));
  return graphemes.slice(0, end < 0 ? undefined : end).join('').length;
}

const characterBack: Motion = ({ before }) => graphemesOf(before).at(-1)?.length ?? 0;
const characterOn: Motion = ({ after }) => graphemesOf(after)[0]?.length ?? 0;
const wordBack: Motion = ({ before }) => lengthThroughWord(graphemesOf(before).reverse(), isWordCharacter);
const wordOn: Motion = ({ after }) => lengthThroughWord(graphemesOf(after), isWordCharacter);
const spaceBack: Motion = ({ before }) => lengthThroughWord(graphemesOf(before).reverse(), isNotSpace);
const toStart: Motion = ({ before }) => before.length;
const toEnd: Motion = ({ after }) => after.length;

function cutAt({ before, after }: EditedLine, cursor: number): EditedLine {
  const text = before + after;
  return { before: text.slice(0, cursor), after: text.slice(cursor) };
}

const moveBack =
  (motion: Motion): Edit =>
  (line) =>
    cutAt(line, line.before.length - motion(line));
const moveOn =
  (motion: Motion): Edit =>
  (line) =>
    cutAt(line, line.before.length + motion(line));
const deleteBack =
  (motion: Motion): Edit =>
  (line) => ({ ...line, before: moveBack(motion)(line).before });
const deleteOn =
  (motion: Motion): Edit =>
  (line) => ({ ...line, after: moveOn(motion)(line).after });

const EDITS: Readonly<Record<string, Edit>> = {
  left: moveBack(characterBack),
  'ctrl-b': moveBack(characterBack),
  right: moveOn(characterOn),
  'ctrl-f': moveOn(characterOn),
  'alt-b': moveBack(wordBack),
  'alt-f': moveOn(wordOn),
  home: moveBack(toStart),
  'ctrl-a': moveBack(toStart),
  end: moveOn(toEnd),
  'ctrl-e': moveOn(toEnd),
  backspace: deleteBack(characterBack),
  delete: deleteOn(characterOn),
  'ctrl-d': deleteOn(characterOn),
  'alt-backspace': deleteBack(wordBack),
  'alt-d': deleteOn(wordOn),
  'ctrl-w': deleteBack(spaceBack),
  'ctrl-u': deleteBack(toStart),
  'ctrl-k': deleteOn(toEnd),
};

/** The line after a key. A key that edits nothing gives the same line back. */
export function editLine(line: EditedLine, { name, text }: Key): EditedLine {
  const chord = name === 'ctrl' || name === 'alt' ? `${name}-${text}` : name;
  return EDITS[chord]?.(line) ?? line;
}
