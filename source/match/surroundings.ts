// What the screen would show, in words, with dangers first. `where` says all of it, and `--describe` the gist.

import { isEqual, partition, uniqBy } from 'es-toolkit';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../engine/space.ts';
import type { DefaultAction, DiagramScene, Sighting, Tile, TileScene, View } from '../engine/view.ts';
import { bearing, contains, manhattan, samePoint, step } from '../grid/geometry.ts';
import { appendTo } from '../util/lists.ts';
import { formatList } from '../util/text.ts';
import {
  attackersOf,
  exitsOfKind,
  knownThings,
  labelOf,
  listSightings,
  type PlacedTile,
  tilesAround,
} from './describe-place.ts';

/** No game lets a player go farther than this in one turn. */
const LONGEST_TURN = 4;
const MOST_REFUGES = 4;
/** After a move, what is only remembered is mentioned within this many tiles at most. */
const NEARBY_RADIUS = 5;

/** "Open: north, east.", or no line if there is nothing to say. */
const line = (heading: string, text: string): string[] => (text === '' ? [] : [`${heading}: ${text}.`]);

const howTo = ({ label, command }: DefaultAction): string => `To ${label}, type ${command}.`;

const isMarkedDangerous = ({ attackers = [] }: Tile): boolean => attackers.length > 0;

/** Which of the player's own tile and the four beside it can be struck, and by whom. */
function markedSteps(scene: TileScene): string {
  const { focus } = scene;
  const choices = [
    { name: 'here', at: focus },
    ...DIRECTIONS.map((direction) => ({ name: DIRECTION_NAMES[direction], at: step(focus, direction) })),
  ];
  const byAttackers = new Map<string, string[]>();
  for (const { name, at } of choices) {
    const tile = scene.tileAt(at.x, at.y);
    if (tile && isMarkedDangerous(tile)) appendTo(byAttackers, attackersOf(tile), name);
  }
  return [...byAttackers].map(([who, places]) => `${who} can strike ${formatList(places, 'and')}`).join('; ');
}

/** Where a player who stands in danger could end the turn instead. */
function refuges(scene: TileScene): string {
  const { focus } = scene;
  const around = tilesAround(scene, LONGEST_TURN).filter(({ at }) => !samePoint(at, focus));
  // A game whose turns are one step long highlights no tiles as within reach.
  const showsReach = around.some(({ tile }) => tile.highlighted);
  const isInReach = ({ at, tile }: PlacedTile): boolean =>
    showsReach ? tile.highlighted === true : manhattan(at, focus) === 1 && tile.terrain !== 'wall';
  const safe = around.filter(
    (each) => isInReach(each) && !isMarkedDangerous(each.tile) && each.tile.thing?.role !== 'foe',
  );
  const places = safe
    .slice(0, MOST_REFUGES)
    .map(({ at, tile }) => bearing(focus, at) + (tile.thing ? ` (${labelOf(tile.thing)})` : ''));
  return places.join('; ') || 'none';
}

/** The lines that must never be left out. */
export function describeDanger({ scene }: View): string[] {
  if (scene.kind !== 'tiles') return [];
  const here = scene.tileAt(scene.focus.x, scene.focus.y);
  const standsInDanger = here !== undefined && isMarkedDangerous(here);
  return [...line('Danger', markedSteps(scene)), ...(standsInDanger ? line('Safe', refuges(scene)) : [])];
}

/** What the player stands on, and the command that Space would send if it matters now. */
function underfoot({ scene, action }: View): string[] {
  const beneath = scene.kind === 'tiles' ? scene.tileAt(scene.focus.x, scene.focus.y)?.beneath : undefined;
  const sentences = [
    ...line('Underfoot', beneath ? labelOf(beneath) : ''),
    ...(action?.urgent ? [howTo(action)] : []),
  ];
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}

/** How many clear tiles lie in a straight line, and what ends them unless it is a wall. */
function lookAlong(scene: TileScene, direction: Direction): { clear: number; end: string | undefined } {
  const map = { x: 0, y: 0, width: scene.width, height: scene.height };
  let clear = 0;
  for (let at = step(scene.focus, direction); contains(map, at); at = step(at, direction)) {
    const tile = scene.tileAt(at.x, at.y);
    if (!tile) return { clear, end: 'unseen' };
    if (tile.terrain === 'wall') break;
    // Only the game knows whether a thing bars the way, as a pit does, so every thing is named.
    if (tile.thing && tile.thing.role !== 'trace') return { clear, end: tile.thing.name };
    if (tile.terrain === 'door') return { clear, end: 'door' };
    clear++;
  }
  return { clear, end: undefined };
}

/** The directions with no wall. In full: "north 3, east 2 then gold, south (pit)". Briefly: "north, east, south (pit)". */
function ways(scene: TileScene, detail: 'full' | 'brief'): string[] {
  const phrases = DIRECTIONS.flatMap((direction) => {
    const name = DIRECTION_NAMES[direction];
    const { clear, end } = lookAlong(scene, direction);
    if (clear === 0) return end ? `${name} (${end})` : [];
    if (detail === 'brief') return name;
    return end ? `${name} ${clear} then ${end}` : `${name} ${clear}`;
  });
  return line('Ways', phrases.join(', ') || 'none');
}

function unexploredExits({ boxes }: DiagramScene): string[] {
  const here = boxes.find(({ role }) => role === 'here');
  return here ? exitsOfKind(here, 'untried') : [];
}

/** The things on the map, apart from what is underfoot. Those beyond the view's list are looked for within a radius. */
function thingsAround(view: View, radius?: number): { inSight: Sighting[]; remembered: Sighting[] } {
  const isElsewhere = (each: Sighting): boolean => !isUnderfoot(view, each);
  const listed = view.inView.filter(isElsewhere);
  const isListed = ({ place }: Sighting): boolean => listed.some((seen) => isEqual(seen.place, place));
  const unlisted = knownThings(view, radius).filter((each) => isElsewhere(each) && !isListed(each));
  // A view lists only so many things, but on a map that is seen whole the rest are in sight too.
  const isSeenWhole = view.scene.kind === 'tiles' && view.scene.sightRadius === undefined;
  return isSeenWhole
    ? { inSight: [...listed, ...unlisted], remembered: [] }
    : { inSight: listed, remembered: unlisted };
}

const isUnderfoot = ({ scene }: View, { place }: Sighting): boolean =>
  'x' in place && samePoint(place, scene.focus);

/** "Gold: 1 of 2. Find 1 more gold." */
export function describeObjective({ score: { label, have, need }, objective }: View): string {
  return `${label}: ${have}${need === undefined ? '' : ` of ${need}`}. ${objective}.`;
}

/** The answer to `where`. */
export function describeFully(view: View): string[] {
  if (view.inWords) return [...view.inWords('full')];
  const { scene, room, level, warning, caption, action } = view;
  const { inSight, remembered } = thingsAround(view);
  const usualAction = action && !action.urgent ? ` ${howTo(action)}` : '';
  return [
    ...describeDanger(view),
    ...(warning ? [warning] : []),
    ...underfoot(view),
    // The caption of a room already says what is in it.
    ...(scene.kind === 'tiles' ? line('In sight', listSightings(view, inSight)) : []),
    ...line('Remembered', listSightings(view, remembered, 2)),
    ...line('Place', level ? `${room}, level ${level.number} of ${level.count}` : room),
    ...caption,
    ...(scene.kind === 'tiles' ? ways(scene, 'full') : unexploredExits(scene)),
    describeObjective(view) + usualAction,
  ];
}

/** What changes from step to step, apart from danger: every foe, and the nearest of each other kind of thing. */
export function describeBriefly(view: View): string[] {
  const { scene } = view;
  if (scene.kind === 'diagram') return unexploredExits(scene);
  const { inSight, remembered } = thingsAround(view, NEARBY_RADIUS);
  const [foes, others] = partition(inSight, ({ thing }) => thing.role === 'foe');
  const nearestOthers = uniqBy(others, ({ thing }) => thing.name);
  // With `--sight look` nothing is ever in view, and what a LOOK showed is remembered on lit tiles.
  const isLit = ({ place }: Sighting): boolean =>
    'x' in place && (scene.tileAt(place.x, place.y)?.light ?? 0) > 0;
  const nearby = remembered.filter((each) => each.thing.role === 'trace' || isLit(each));
  return [
    ...underfoot(view),
    ...line('In sight', listSightings(view, [...foes, ...nearestOthers])),
    ...line('Remembered', listSightings(view, nearby, 2)),
    ...ways(scene, 'brief'),
  ];
}

/** How a player's place differs between two views: "went 3 north, 5 east to Sunken Tomb". Nothing if it does not. */
export function describeJourney(start: View, end: View): string[] {
  if (end.level && end.level.number !== start.level?.number) return [`reached level ${end.level.number}`];
  const moved = end.scene.kind === 'tiles' && !samePoint(start.scene.focus, end.scene.focus);
  const parts = [
    ...(moved ? [bearing(start.scene.focus, end.scene.focus)] : []),
    ...(end.room === start.room ? [] : [`to ${end.room}`]),
  ];
  return parts.length > 0 ? [`went ${parts.join(' ')}`] : [];
}
