// Sentences that every game's `Describer` is made of.
import { uniq } from 'es-toolkit';
import { capitalise } from '../util/text.ts';
import type { Place } from './events.ts';
import type { DefaultAction, Sighting, Thing, View } from './view.ts';

export const UNSEEN = 'You have not seen that place.';

/** A listener loses count after this many places of one kind of thing. */
const MOST_OF_A_KIND = 4;

/** "zombie", or "zombie, dazzled" */
export const labelOf = ({ name, state }: Thing): string => (state ? `${name}, ${state}` : name);

/** "Zombie: It cannot pass doors.", or no line if the thing has no rule. */
export const ruleOf = ({ name, rule }: Thing): string[] => (rule ? [`${capitalise(name)}: ${rule}`] : []);

export const howTo = ({ label, command }: DefaultAction): string => `To ${label}, type ${command}.`;

/** "Gold: 1 of 2. Find 1 more gold." */
export function describeObjective({ label, have, need }: View['score'], objective: string): string {
  return `${label}: ${have}${need === undefined ? '' : ` of ${need}`}. ${objective}.`;
}

/** Names a place as seen from the player's, such as "2 north". Undefined if it needs no remark. */
export type WhereIs = (place: Place) => string | undefined;

/** "bot (2 north); gold (1 west) and (2 south, 1 east)", with each kind named once. */
export function listSightings(
  sightings: readonly Sighting[],
  whereIs: WhereIs,
  most = MOST_OF_A_KIND,
): string {
  const labels = uniq(sightings.map(({ thing }) => labelOf(thing)));
  const phrases = labels.map((label) => {
    const ofKind = sightings.filter(({ thing }) => labelOf(thing) === label);
    const places = ofKind.slice(0, most).flatMap(({ place }) => whereIs(place) ?? []);
    const more = ofKind.length > most ? [`${ofKind.length - most} more`] : [];
    return `${label} ${[...places.map((place) => `(${place})`), ...more].join(' and ')}`.trimEnd();
  });
  return phrases.join('; ');
}
