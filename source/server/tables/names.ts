// What a table may be called, and a name for one that was given none.
import { sample } from 'es-toolkit';
import { UserError } from '../../engine/problem.ts';
import { escapeControls, foldText, quote } from '../../util/text.ts';
import { TABLE_LIMITS } from './limits.ts';

/** It needs no quoting in any shell, and cannot be taken for a flag. */
const PLAIN_NAME = /^[a-z\d][a-z\d_-]*$/;

const ADJECTIVES =
  'amber ashen cold deep dim dusty grim hollow iron lost mossy old red salt still wild'.split(' ');
const PLACES = 'arch cave cellar crypt den forge gate hall keep lair maze pit stair tomb vault well'.split(
  ' ',
);

export const isTableName = (name: string): boolean =>
  name.length <= TABLE_LIMITS.nameLength && PLAIN_NAME.test(name);

/** Names are blind to case, and kept in lower case. */
export function parseTableName(text: string): string {
  const name = foldText(text);
  if (isTableName(name)) return name;
  throw new UserError(
    `a table cannot be called ${quote(escapeControls(text))}: use up to ${TABLE_LIMITS.nameLength} letters (a to z), digits, dashes and underscores, beginning with a letter or digit`,
  );
}

/** Such as "mossy-crypt", or "daily-crypt" if its first word is given. */
export function makeUpName(isTaken: (name: string) => boolean, firstWord = sample(ADJECTIVES)): string {
  const stem = `${firstWord}-${sample(PLACES)}`;
  let name = stem;
  for (let copy = 2; isTaken(name); copy++) name = `${stem}-${copy}`;
  return name;
}
