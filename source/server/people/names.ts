// What players and guests may be called, and which names could pass for one another.

import { deburr } from 'es-toolkit';

const LONGEST_NAME = 16;
const GUEST = 'guest';

/** Such as "ada" or "Bo_2". Other alphabets have letters that look just like these, so they are left out. */
const PLAIN_NAME = /^[a-z\d][a-z\d._-]*$/i;
const COMBINING_MARK = /\p{M}/u;
/** The start of "guest-bo", or the whole of "guest". */
const GUEST_PREFIX = /^guest(-|$)/i;

export const NAME_RULE = `a name is up to ${LONGEST_NAME} Latin letters, digits, dots, dashes and underscores`;

/** The name as it is kept and shown, or undefined if the text breaks the rule. */
export function parseName(text: string): string | undefined {
  const name = text.normalize('NFC');
  const isValid = name.length <= LONGEST_NAME && !COMBINING_MARK.test(name) && PLAIN_NAME.test(deburr(name));
  return isValid ? name : undefined;
}

export const isSameName = (one: string, other: string): boolean =>
  one.normalize().toLowerCase() === other.normalize().toLowerCase();

/** Names that could pass for one another have the same skeleton, as "Olga", "0lga", "OIga" and "ol.gá" do. */
export const skeletonOf = (name: string): string =>
  deburr(name)
    .toLowerCase()
    .replace(/[._-]/g, '')
    .replace(/[1i]/g, 'l')
    .replaceAll('0', 'o')
    .replaceAll('rn', 'm');

/** No player's name may begin as a guest's does. */
export const looksLikeGuest = (name: string): boolean => skeletonOf(name).startsWith(GUEST);

export const asksToBeGuest = (userName: string): boolean => GUEST_PREFIX.test(userName);

export const withoutGuestPrefix = (userName: string): string => userName.replace(GUEST_PREFIX, '');

/** "guest-bo", and for a second bo, "guest2-bo". The prefix comes first, so that it survives a narrow column. */
export const guestName = (name: string, number: number): string =>
  `${GUEST}${number > 1 ? number : ''}${name && `-${name}`}`;
