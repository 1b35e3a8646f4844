// Says what came into view and what slipped out of it, by comparing the views before and after an entry.

import { groupBy, uniqBy } from 'es-toolkit';
import type { Role } from '../../engine/art.ts';
import type { Place } from '../../engine/events.ts';
import type { Point } from '../../engine/space.ts';
import type { Sighting, Thing, View } from '../../engine/view.ts';
import { samePoint } from '../../grid/geometry.ts';
import { capitalise, plural } from '../../util/text.ts';
import type { Line } from './log.ts';
import { changesLevel, type SeenEntry } from './moment.ts';

/** Things that stay where they are, and so are news only the first time that they are seen. */
const FINDS: readonly Role[] = ['treasure', 'gear', 'goal', 'locked'];
const STARTS_WITH_VOWEL = /^[aeiou]/i;

/** "north-east", or just "north" for what is at least twice as far north as it is east. */
export function compassPoint(from: Point, to: Point): string {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const northOrSouth = to.y < from.y ? 'north' : 'south';
  const eastOrWest = to.x < from.x ? 'west' : 'east';
  if (down >= 2 * across) return northOrSouth;
  return across >= 2 * down ? eastOrWest : `${northOrSouth}-${eastOrWest}`;
}

/** " to the north", or nothing if the place is not a tile or is the player's own. */
function whereIs(place: Place | undefined, { scene: { focus } }: View): string {
  const isElsewhere = place && 'x' in place && 'x' in focus && !samePoint(place, focus);
  return isElsewhere ? ` to the ${compassPoint(focus, place)}` : '';
}

const withArticle = (name: string): string => `${STARTS_WITH_VOWEL.test(name) ? 'an' : 'a'} ${name}`;

const foesByName = (inView: View['inView']): Record<string, Sighting[]> =>
  groupBy(
    inView.filter(({ thing }) => thing.role === 'foe'),
    ({ thing }) => thing.name,
  );

/** Foes of one kind cannot be told apart, so they are counted. A newcomer is taken to be the farthest. */
function foesAppearing(before: readonly Sighting[], after: View): Line[] {
  const known = foesByName(before);
  return Object.entries(foesByName(after.inView)).flatMap(([name, foes]) => {
    const already = known[name]?.length ?? 0;
    const count = foes.length - already;
    if (count <= 0) return [];
    const one = already > 0 ? `Another ${name}` : capitalise(withArticle(name));
    const text =
      count > 1
        ? `${plural(count, name)} come into view!`
        : `${one} comes into view${whereIs(foes.at(-1)?.place, after)}!`;
    return { text, tone: 'bad' };
  });
}

function foesLeaving({ entry, before, after }: SeenEntry): Line[] {
  const staying = foesByName(after.view.inView);
  return Object.entries(foesByName(before.view.inView)).flatMap(([name, foes]) => {
    // One that was fought has not slipped away, and the game's reply says what became of it.
    const fought = entry.events.filter(({ target }) => target && 'foe' in target && target.foe === name);
    const count = foes.length - (staying[name]?.length ?? 0) - fought.length;
    if (count <= 0) return [];
    const one = foes.length > 1 ? `One ${name}` : `The ${name}`;
    const text = count > 1 ? `${plural(count, name)} slip out of sight.` : `${one} slips out of sight.`;
    return { text, tone: 'plain' };
  });
}

/** "gold", "a sword", "the key" */
function nameOfFind({ role, name }: Thing): string {
  if (role === 'treasure') return name;
  return role === 'gear' ? withArticle(name) : `the ${name}`;
}

function finds({ scene }: View, after: View): Line[] {
  if (scene.kind !== 'tiles') return [];
  const found = after.inView.filter(
    ({ thing, place }) => FINDS.includes(thing.role) && 'x' in place && !scene.tileAt(place.x, place.y),
  );
  return uniqBy(found, ({ thing }) => thing.name).map(({ thing, place }) => ({
    text: `You spot ${nameOfFind(thing)}${whereIs(place, after)}.`,
    tone: 'good',
  }));
}

export function tellSightings(seen: SeenEntry): Line[] {
  const [before, after] = [seen.before.view, seen.after.view];
  const nothingInView = before.inView.length === 0 && after.inView.length === 0;
  // Among rooms, the caption says what is here and what is next door.
  if (nothingInView || after.scene.kind !== 'tiles' || before === after || seen.entry.kind === 'undo')
    return [];
  // On a map that is seen whole, nothing comes into view or leaves it.
  if ([before, after].some(({ scene }) => scene.kind === 'tiles' && scene.sightRadius === undefined))
    return [];
  if (seen.entry.events.some(({ kind }) => kind === 'win' || kind === 'loss')) return [];
  if (changesLevel(seen)) return foesAppearing([], after);
  return [...finds(before, after), ...foesLeaving(seen), ...foesAppearing(before.inView, after)];
}
