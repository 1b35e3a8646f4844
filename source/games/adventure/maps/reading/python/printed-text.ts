// The sentences anywhere in a program, and what they call the villain.

import { maxBy } from 'es-toolkit';
import { countEach } from '../../../../../util/lists.ts';
import { textOf } from '../literal.ts';
import type { PythonFile } from './file.ts';
import { linesOf } from './passages.ts';

/** The words before a villain's name: `to defeat`, `or be eaten by`, `beware of`. */
const LEAD_IN =
  /\b(?:[Dd]efeat(?:ed|ing)?|[Aa]void(?:ing)?|[Bb]eware(?: of)?|[Ff]ac(?:e|ing)|[Cc]onfront(?:ing)?|[Ee]ncounter(?:ed|ing)?|[Ff]ight(?:ing)?|[Bb]eat|[Ss]lay|slain|vanquish(?:ed)?|(?:be|get|been|were|was|are|got) \w+ by) (?!by\b)/;
/** `the evil Dr. Moss`, `the Lord of Eels`, where `name` leaves out the words before the capitals. */
const CAPITALISED_NAME =
  /(?:(?:the|an?) (?:[a-z]+ ){0,2}?)?(?<name>(?:(?:Dr|Mrs?|Ms|St)\. )?[A-Z][\w'’-]+(?: (?:of |the )?[A-Z\d][\w'’-]+){0,3})/;
/** `the old pike!`, up to the end of its clause. */
const COMMON_NAME =
  /(?:the|an?) (?<name>[a-z-]+(?: [a-z-]+){0,2}?)(?=[.,!?]|$| (?:and|or|before|without|with|in|to|who)\b)/;
const MENTIONS = [CAPITALISED_NAME, COMMON_NAME].map(
  ({ source }) => new RegExp(LEAD_IN.source + source, 'g'),
);
/** What is beaten or avoided, and is nobody. */
const NOBODY = /^(the|an?|him|her|it|them)$|\b(game|room|items?|end|way|consequences?|wrath|fate)$|['’]s\b/i;

/** Any line of a string that has more than one word is taken to be printed. */
export function printedLinesIn(file: PythonFile): string[] {
  return file
    .nodesOfType('String')
    .flatMap((node) => linesOf(textOf(file.evaluate(node)) ?? ''))
    .filter((line) => line.includes(' '));
}

/** The name that the text most often gives to someone who must be beaten or avoided. */
export function villainNameIn(
  lines: readonly string[],
  isOtherThing: (name: string) => boolean,
): string | undefined {
  const names = MENTIONS.flatMap((pattern) =>
    lines.flatMap((line) => [...line.matchAll(pattern)].flatMap(({ groups }) => groups?.name ?? [])),
  ).filter((name) => !NOBODY.test(name) && !isOtherThing(name));
  return maxBy([...countEach(names)], ([, count]) => count)?.[0];
}

/** Whether the author writes the name bare, as in "defeat Grimwold", and never with an article before it. */
export function isProperName(name: string, lines: readonly string[]): boolean {
  if (!/^(?!The )\p{Lu}/u.test(name)) return false;
  const wordsBefore = lines.flatMap((line) => {
    const at = line.toLowerCase().indexOf(name.toLowerCase());
    return at > 0 ? [line.slice(0, at)] : [];
  });
  const hasArticle = (before: string): boolean =>
    /\b([Tt]he|[Aa]n?|[Yy]our) ((?!\w+ing |and |or |to |of |by |from |defeat )[a-z]+ )?$/.test(before);
  return wordsBefore.some((before) => /\b[a-z]+ $/.test(before)) && !wordsBefore.some(hasArticle);
}
