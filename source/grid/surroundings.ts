// What the screen would show of a game of tiles, in words, with dangers first. `where` says all of it, and
// `--describe` the gist.

import { difference, isEqual, partition, uniqBy } from 'es-toolkit';
import { describeObjective, howTo, labelOf, listSightings, UNSEEN } from '../engine/describe.ts';
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from '../engine/space.ts';
import type { Describer, Sighting, Tile, TileScene, View } from '../engine/view.ts';
import { appendTo } from '../util/lists.ts';
import { formatList } from '../util/text.ts';
import {
  attackersOf,
  bearingIn,
  describeTile,
  inspectTiles,
  knownThings,
  type PlacedTile,
  tilesAround,
} from './describe-tiles.ts';
import { bearing, contains, manhattan, samePoint, step } from './geometry.ts';

/** No game lets a player go farther than this in one turn. */
const LONGEST_TURN = 4;
const MOST_REFUGES = 4;
/** After a move, what is only remembered is mentioned within this many tiles at most. */
const NEARBY_RADIUS = 5;

/** "Open: north, east.", or no line if there is nothing to say. */
const line = (heading: string, text: string): string[] => (text === '' ? [] : [`${heading}: ${text}.`]);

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
function describeDanger(scene: TileScene): string[] {
  const here = scene.tileAt(scene.focus.x, scene.focus.y);
  const standsInDanger = here !== undefined && isMarkedDangerous(here);
  return [...line('Danger', markedSteps(scene)), ...(standsInDanger ? line('Safe', refuges(scene)) : [])];
}

/** What the player stands on, and the command that Space would send if it matters now. */
function underfoot({ action }: View, scene: TileScene): string[] {
  const beneath = scene.tileAt(scene.focus.x, scene.focus.y)?.beneath;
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

/** The things on the map, apart from what is underfoot. Those beyond the view's list are looked for within a radius. */
function thingsAround(
  { inView }: View,
  scene: TileScene,
  radius?: number,
): { inSight: Sighting[]; remembered: Sighting[] } {
  const isElsewhere = ({ place }: Sighting): boolean => !('x' in place && samePoint(place, scene.focus));
  const listed = inView.filter(isElsewhere);
  const isListed = ({ place }: Sighting): boolean => listed.some((seen) => isEqual(seen.place, place));
  const unlisted = knownThings(scene, radius).filter((each) => isElsewhere(each) && !isListed(each));
  // A view lists only so many things, but on a map that is seen whole the rest are in sight too.
  return scene.sightRadius === undefined
    ? { inSight: [...listed, ...unlisted], remembered: [] }
    : { inSight: listed, remembered: unlisted };
}

function tileSceneOf({ scene }: View): TileScene {
  if (scene.kind !== 'tiles') throw new Error('a game with a scene of its own must describe it');
  return scene;
}

const notesOf = ({ warning, caption }: View): string[] => [warning ?? [], caption].flat();

function describeFully(view: View): string[] {
  const { room, level, warning, caption, action } = view;
  const scene = tileSceneOf(view);
  const { inSight, remembered } = thingsAround(view, scene);
  const usualAction = action && !action.urgent ? ` ${howTo(action)}` : '';
  return [
    ...describeDanger(scene),
    ...(warning ? [warning] : []),
    ...underfoot(view, scene),
    ...line('In sight', listSightings(inSight, bearingIn(scene))),
    ...line('Remembered', listSightings(remembered, bearingIn(scene), 2)),
    ...line('Place', level ? `${room}, level ${level.number} of ${level.count}` : room),
    ...caption,
    ...ways(scene, 'full'),
    describeObjective(view.score, view.objective) + usualAction,
  ];
}

/** What changes from step to step, apart from danger: every foe, and the nearest of each other kind of thing. */
function describeBriefly(view: View): string[] {
  const scene = tileSceneOf(view);
  const { inSight, remembered } = thingsAround(view, scene, NEARBY_RADIUS);
  const [foes, others] = partition(inSight, ({ thing }) => thing.role === 'foe');
  const nearestOthers = uniqBy(others, ({ thing }) => thing.name);
  // With `--sight look` nothing is ever in view, and what a LOOK showed is remembered on lit tiles.
  const isLit = ({ place }: Sighting): boolean =>
    'x' in place && (scene.tileAt(place.x, place.y)?.light ?? 0) > 0;
  const nearby = remembered.filter((each) => each.thing.role === 'trace' || isLit(each));
  return [
    ...underfoot(view, scene),
    ...line('In sight', listSightings([...foes, ...nearestOthers], bearingIn(scene))),
    ...line('Remembered', listSightings(nearby, bearingIn(scene), 2)),
    ...ways(scene, 'brief'),
  ];
}

/** Danger is always said, and so are the surroundings after a move. Anything else is said only if it is new. */
function describeChanges(view: View, before: View | undefined): string[] {
  const whatIsNew = (linesOf: (view: View) => string[]): string[] =>
    difference(linesOf(view), before ? linesOf(before) : []);
  const stayed = before?.seat === view.seat && isEqual(before.scene.focus, view.scene.focus);
  return [
    ...describeDanger(tileSceneOf(view)),
    ...whatIsNew(notesOf),
    ...(stayed ? whatIsNew(describeBriefly) : describeBriefly(view)),
    ...whatIsNew(({ score, objective }) => [describeObjective(score, objective)]),
  ];
}

export const TILE_DESCRIBER: Describer = {
  surroundings: describeFully,
  changes: describeChanges,
  place: (view, place) => ('x' in place ? describeTile(tileSceneOf(view), place) : [UNSEEN]),
  inspect: (view, topic) => inspectTiles(view, tileSceneOf(view), topic),
};
