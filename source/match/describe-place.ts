// The map in words: what one tile or room holds, and where the things around the player are. `inspect` and `where`
// say these, and so does pointing at the map.

import { sortBy, uniq } from 'es-toolkit';
import type { Place } from '../engine/events.ts';
import { DIRECTION_NAMES, type Point } from '../engine/space.ts';
import type { Attacker, RoomBox, Sighting, Thing, Tile, TileScene, View } from '../engine/view.ts';
import { bearing, manhattan, pointsIn } from '../grid/geometry.ts';
import { countEach } from '../util/lists.ts';
import { capitalise, formatList } from '../util/text.ts';

const UNSEEN = 'You have not seen that place.';
const EXIT_HEADINGS = { danger: 'Danger', untried: 'Unexplored', locked: 'Locked', tide: 'Shut by the tide' };

/** "zombie", or "zombie, dazzled" */
export const labelOf = ({ name, state }: Thing): string => (state ? `${name}, ${state}` : name);

/** "Zombie: It cannot pass doors.", or no line if the thing has no rule. */
export const ruleOf = ({ name, rule }: Thing): string[] => (rule ? [`${capitalise(name)}: ${rule}`] : []);

/** Who can strike a tile: "ghost and zombie (2)". Empty if nobody can. */
export function attackersOf({ attackers = [] }: Tile): string {
  const counts = [...countEach(attackers.map(({ name }) => name))];
  const names = counts.map(([name, count]) => (count > 1 ? `${name} (${count})` : name));
  return formatList(names, 'and');
}

/** A sentence a line. The first is a summary that can be shown alone. */
export function describePlace(view: View, place: Place): string[] {
  const { scene } = view;
  if (scene.kind === 'tiles') return 'room' in place ? [UNSEEN] : describeTile(scene, place);
  const box = scene.boxes.find(({ room }) => 'room' in place && room === place.room);
  if (!box) return [UNSEEN];
  const things = view.inView.filter((seen) => 'room' in seen.place && seen.place.room === box.room);
  return [...describeRoom(box), ...uniq(things.flatMap(({ thing }) => ruleOf(thing)))];
}

/** Where attacks have kinds they are marks, made in advance. Otherwise a foe is only able to get there. */
function describeAttackers({ focus }: TileScene, attackers: readonly Attacker[]): string[] {
  if (attackers.length === 0) return [];
  const names = attackers.map(({ name, at, kind }) => {
    if (kind === 'arrival') return 'a foe about to arrive';
    if (kind === 'ground' || kind === 'collapse') return `the ${name}`;
    return `${kind ? 'the ' : ''}${name} (${bearing(focus, at)})`;
  });
  return [`${attackers.some(({ kind }) => kind) ? 'Marked by' : 'In reach of'} ${formatList(names, 'and')}.`];
}

function describeTile(scene: TileScene, at: Point): string[] {
  const tile = scene.tileAt(at.x, at.y);
  if (!tile) return [UNSEEN];
  const { thing, beneath, terrain, attackers = [], light } = tile;
  const what = thing ? labelOf(thing) : terrain;
  const on = beneath ? `, on ${labelOf(beneath)}` : '';
  const danger = attackers.length > 0 ? ' Danger!' : '';
  return [
    `${capitalise(what)}${on} (${bearing(scene.focus, at)}).${danger}`,
    ...describeAttackers(scene, attackers),
    ...[thing, beneath].flatMap((each) => (each ? ruleOf(each) : [])),
    ...(thing ? [`Ground: ${terrain}.`] : []),
    ...(tile.rule ? [tile.rule] : []),
    ...(light === 0 ? ['It is out of sight: this is how you remember it.'] : []),
  ];
}

/** "Unexplored: north and east.", or no line if the room has no such exits. */
export function exitsOfKind({ stubs }: RoomBox, kind: keyof typeof EXIT_HEADINGS): string[] {
  const sides = stubs.filter((stub) => stub.kind === kind).map(({ side }) => DIRECTION_NAMES[side]);
  return sides.length > 0 ? [`${EXIT_HEADINGS[kind]}: ${formatList(sides, 'and')}.`] : [];
}

function describeRoom(box: RoomBox): string[] {
  const remark = { here: ' (you are here)', villain: ' (danger)', visited: '' }[box.role];
  const written = box.lines.map(({ text }) => text).filter((text) => text !== '');
  return [
    `${box.name}${remark}${written.length > 0 ? `: ${written.join('; ')}` : ''}.`,
    ...(['danger', 'untried', 'locked', 'tide'] as const).flatMap((kind) => exitsOfKind(box, kind)),
  ];
}

/** How many tiles each way are searched for remembered things, so that a huge map costs no more than a small one. */
const SEARCH_RADIUS = 60;
/** A listener loses count after this many bearings of one kind of thing. */
const MOST_OF_A_KIND = 4;

export interface PlacedTile {
  readonly at: Point;
  readonly tile: Tile;
}

/** The known tiles within a square around the player, nearest first. */
export function tilesAround(scene: TileScene, radius: number): PlacedTile[] {
  const { focus } = scene;
  // Most maps are far smaller than the square.
  const [x, y] = [Math.max(0, focus.x - radius), Math.max(0, focus.y - radius)];
  const width = Math.min(scene.width, focus.x + radius + 1) - x;
  const height = Math.min(scene.height, focus.y + radius + 1) - y;
  const known = pointsIn({ x, y, width, height }).flatMap((at) => {
    const tile = scene.tileAt(at.x, at.y);
    return tile ? { at, tile } : [];
  });
  return sortBy(known, [({ at }) => manhattan(at, focus)]);
}

/** What the map shows around the player, whether in view or only remembered, nearest first. */
export function knownThings({ scene }: View, radius = SEARCH_RADIUS): Sighting[] {
  if (scene.kind !== 'tiles') return [];
  return tilesAround(scene, radius).flatMap(({ at, tile }) =>
    [tile.thing, tile.beneath].flatMap((thing) => (thing ? { thing, place: at } : [])),
  );
}

/** "(2 north)", or the name of a room. Things in the player's own room need no such remark. */
function whereIs({ scene }: View, { place }: Sighting): string[] {
  if (!('room' in place)) return [`(${bearing(scene.focus, place)})`];
  const box = scene.kind === 'diagram' ? scene.boxes.find(({ room }) => room === place.room) : undefined;
  return box && box.role !== 'here' ? [`(${box.name})`] : [];
}

/** "bot (2 north); gold (1 west) and (2 south, 1 east)", with each kind named once. */
export function listSightings(view: View, sightings: readonly Sighting[], most = MOST_OF_A_KIND): string {
  const labels = uniq(sightings.map(({ thing }) => labelOf(thing)));
  const phrases = labels.map((label) => {
    const ofKind = sightings.filter(({ thing }) => labelOf(thing) === label);
    const places = ofKind.slice(0, most).flatMap((sighting) => whereIs(view, sighting));
    const more = ofKind.length > most ? [`${ofKind.length - most} more`] : [];
    return `${label} ${[...places, ...more].join(' and ')}`.trimEnd();
  });
  return phrases.join('; ');
}
