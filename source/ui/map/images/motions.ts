// What each kind of event looks like in images. Every picture that an effect makes must be sent to the terminal, so
// each has few stages, and keeps to whole tiles where it can.

import { isEqual, once, range } from 'es-toolkit';
import type { GameEvent, Place } from '../../../engine/events.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import type { Thing, TileScene } from '../../../engine/view.ts';
import { manhattan, samePoint, tileKey } from '../../../grid/geometry.ts';
import { type Bitmap, bitmapOf, CLEAR } from '../../../terminal/render/bitmap.ts';
import type { Colour } from '../../../terminal/render/surface.ts';
import { itemAt } from '../../../util/lists.ts';
import { inked, TILE_PIXELS } from '../../art/figure-bitmaps.ts';
import type { Animation } from '../renderer.ts';
import type { Motion } from './image-canvas.ts';
import { centred, type Layer, moved, resized, sheet, turned } from './layers.ts';
import { INKS, icon, WASH } from './signs.ts';
import { FIRE } from './terrain-art.ts';
import { bitmapOfThing } from './tile-layers.ts';

/** One frame of one event's effect. */
interface Moment {
  /** 0 in the first frame, rising towards 1. */
  readonly progress: number;
  readonly at: Point;
  readonly from: Point;
  /** The actor, if it is a kind of thing that the game lists. */
  readonly thing: Thing | undefined;
}

type Sprites = (moment: Moment) => Layer[];

const onTile = (layer: Layer, { x, y }: Point): Layer =>
  moved(layer, Math.round(x * TILE_PIXELS), Math.round(y * TILE_PIXELS));

const stageOf = <Stage>(stages: readonly Stage[], progress: number): Stage =>
  itemAt(stages, Math.floor(progress * stages.length));

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

/** The tiles on the straight way from where a motion began to where it ended, without the first. */
function wayOf({ from, at }: Moment): Point[] {
  const steps = Math.max(1, Math.abs(at.x - from.x), Math.abs(at.y - from.y));
  return range(1, steps + 1).map((step) => {
    const { x, y } = between(from, at, step / steps);
    return { x: Math.round(x), y: Math.round(y) };
  });
}

function headingOf({ from, at }: Moment): Direction {
  if (Math.abs(at.x - from.x) >= Math.abs(at.y - from.y)) return at.x > from.x ? 'E' : 'W';
  return at.y > from.y ? 'S' : 'N';
}

const SPARKS = sheet(`
  ..............  ......w.......
  ......a.......  ..a...a....a..
  ..a...a....a..  ...w..a...w...
  ...a..w...a...  ..............
  ....w.w..w....  ..............
  .....wwww.....  ..............
  .....wwwwwwaa.  ...........aaw
  .aawwwwww.....  waa...........
  .....wwww.....  ..............
  ....w..w.w....  ..............
  ...a...w..a...  ..............
  ..a....a...a..  ...w...a..w...
  .......a......  ..a....a...a..
  ..............  .......w......
`).map((rows) => inked(rows, INKS));

const ARROW = turned(
  icon(`
    aa........w...
    .aa.......www.
    ..wwwwwwwwwwww
    .aa.......www.
    aa........w...
  `),
);

const BLADE = turned(
  icon(`
    www....
    ..www..
    ...www.
    ....www
    ....www
    ....www
    ...www.
    ..www..
    www....
  `),
);

const STREAKS = turned(
  inked(
    [
      '..wwwwwww.....',
      '..............',
      '..............',
      '.....wwwwwwwww',
      '..............',
      '..............',
      'wwwwwwww......',
    ],
    INKS,
  ),
);

const BROKEN_HEART = icon(`
  .RR.RR.
  RwRkRRR
  RRRRkRR
  .RRkRR.
  ..RRk..
  ...R...
`);

const FLAMES = FIRE.drawings.map((rows) => inked(rows, FIRE.inks));

/** A ring, or with a `core` a lumpy ball. `colours` run from the rim inwards, two pixels each. */
function disc(radius: number, colours: readonly Colour[], core: Colour = CLEAR): Bitmap {
  const side = 2 * radius;
  return bitmapOf(side, side, (x, y) => {
    const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
    const lumps = core === CLEAR ? 0 : 1 + Math.sin(7 * Math.atan2(dy, dx));
    const depth = radius - Math.hypot(dx, dy) - lumps;
    return depth < 0 ? CLEAR : (colours[Math.floor(depth / 2)] ?? core);
  });
}

const { d: EMBER, r: RED, o: ORANGE, y: YELLOW, w: WHITE } = FIRE.inks;
const fireballs = once(() => [
  disc(23, [RED, ORANGE, ORANGE, YELLOW, YELLOW, YELLOW], WHITE),
  disc(24, [EMBER, RED, ORANGE]),
]);
const rings = once(() => [disc(8, [WHITE]), disc(16, [WHITE]), disc(24, [WHITE])]);

function shrunk(thing: Thing, scale: number): Bitmap {
  const bitmap = bitmapOfThing(thing);
  return resized(bitmap, Math.round(bitmap.width * scale));
}

const sparks: Sprites = ({ at, progress }) => [onTile(centred(stageOf(SPARKS, progress)), at)];

const impact: Sprites = ({ at }) => [onTile(centred(itemAt(SPARKS, 0)), at)];

const flash =
  (colour: Colour): Sprites =>
  ({ at, progress }) =>
    progress < 0.3 ? [onTile({ ...WASH, colour, opacity: 0.55 }, at)] : [];

const ring =
  (colour: Colour): Sprites =>
  ({ at, progress }) => [onTile({ ...centred(stageOf(rings(), progress)), colour, opacity: 0.8 }, at)];

const fireball: Sprites = ({ at, progress }) => [onTile(centred(stageOf(fireballs(), progress)), at)];

const missile =
  (bitmaps: Record<Direction, Bitmap>): Sprites =>
  (moment) => [onTile(centred(bitmaps[headingOf(moment)]), stageOf(wayOf(moment), moment.progress))];

/** Lines of speed on the tiles that something has crossed. */
const streaks: Sprites = (moment) =>
  [moment.from, ...wayOf(moment)]
    .slice(0, -1)
    .map((tile) => onTile({ ...centred(STREAKS[headingOf(moment)]), opacity: 0.6 }, tile));

/** Fire that rolls along the way, and goes out behind its front. */
const flames: Sprites = (moment) =>
  wayOf(moment).flatMap((tile, index, way) => {
    const age = moment.progress - (0.45 * index) / way.length;
    return age >= 0 && age < 0.55 ? onTile(centred(stageOf(FLAMES, age / 0.55)), tile) : [];
  });

const lob: Sprites = ({ from, at, progress, thing }) => {
  const { x, y } = between(from, at, progress);
  const bitmap = thing ? shrunk(thing, 0.7) : itemAt(SPARKS, 0);
  return [onTile(centred(bitmap), { x, y: y - Math.sin(Math.PI * progress) })];
};

/** The actor shrinks into the dark. */
const fall: Sprites = ({ at, progress, thing }) =>
  thing ? [onTile(centred(shrunk(thing, stageOf([1, 0.7, 0.4], progress))), at)] : [];

/** The actor turns white, and bursts. */
const perish: Sprites = (moment) => {
  const { at, progress, thing } = moment;
  if (!thing || progress >= 0.5) return sparks(moment);
  const body = onTile(centred(bitmapOfThing(thing)), at);
  return [body, { ...body, colour: INKS.w, opacity: 0.65 }];
};

const lostHeart: Sprites = ({ at, progress }) => [
  onTile(centred(BROKEN_HEART), { x: at.x, y: at.y - stageOf([0.25, 0.85], progress) }),
];

interface Effect {
  readonly frames: number;
  readonly sprites: readonly Sprites[];
  /** Whether the actor slides from where it was. */
  readonly slides?: true;
}

/** How much of its way a sliding figure still has to go, frame by frame. */
const SLIDE = [0.8, 0.5, 0.15];
/** Many foes walk at once, so their steps have a frame less. */
const FOE_WALK = [0.55, 0.15];
/** A figure this near its tile is drawn within it. */
const NUDGE_PIXELS = 3;

const EFFECTS: Readonly<Record<GameEvent['kind'], Effect>> = {
  move: { frames: FOE_WALK.length, sprites: [], slides: true },
  gold: { frames: 6, sprites: [sparks] },
  item: { frames: 6, sprites: [sparks] },
  key: { frames: 6, sprites: [sparks] },
  fight: { frames: 3, sprites: [impact] },
  capture: { frames: 8, sprites: [flash(INKS.R), ring(INKS.R)] },
  level: { frames: 6, sprites: [ring(INKS.w)] },
  win: { frames: 9, sprites: [ring(INKS.a), sparks] },
  loss: { frames: 0, sprites: [] },
  shot: { frames: 3, sprites: [missile(ARROW)] },
  slash: { frames: 4, sprites: [missile(BLADE)] },
  dash: { frames: SLIDE.length, sprites: [streaks], slides: true },
  breath: { frames: 10, sprites: [flames] },
  blast: { frames: 7, sprites: [fireball] },
  quake: { frames: 6, sprites: [ring(INKS.a)] },
  shove: { frames: SLIDE.length, sprites: [], slides: true },
  throw: { frames: 5, sprites: [lob] },
  slam: { frames: 3, sprites: [impact] },
  fall: { frames: 8, sprites: [fall] },
  death: { frames: 6, sprites: [perish] },
  wound: { frames: 10, sprites: [flash(INKS.R), lostHeart] },
  arrival: { frames: 5, sprites: [flash(INKS.v)] },
};

const tileOf = (place: Place | undefined): Point | undefined => (place && 'x' in place ? place : undefined);

const isPlayersMove = ({ kind, actor }: GameEvent): boolean => kind === 'move' && 'seat' in actor;

/** Where a player stood, if the events begin with their step to the next tile. All else starts a frame after it. */
function startOfStep([first]: readonly GameEvent[]): Point | undefined {
  const [from, to] = [tileOf(first?.from), tileOf(first?.place)];
  return first && isPlayersMove(first) && from && to && manhattan(from, to) === 1 ? from : undefined;
}

/** How many frames it takes to show these events in images. */
export function imageFramesFor(events: readonly GameEvent[]): number {
  const delay = startOfStep(events) ? 1 : 0;
  const framesOf = (event: GameEvent): number =>
    isPlayersMove(event) ? SLIDE.length : delay + EFFECTS[event.kind].frames;
  return events.reduce((most, event) => Math.max(most, framesOf(event)), 0);
}

/** One actor's way over the board, however many steps and shoves it took. */
interface Journey {
  readonly actor: GameEvent['actor'];
  readonly from: Point;
  to: Point;
  isWalk: boolean;
}

function journeysIn(events: readonly GameEvent[]): Journey[] {
  let journeys: Journey[] = [];
  for (const { kind, actor, ...event } of events) {
    const [from, to] = [tileOf(event.from), tileOf(event.place)];
    // Whatever stands where an actor died is something else, which must not slide in its place.
    if (to && (kind === 'death' || kind === 'fall'))
      journeys = journeys.filter((journey) => !samePoint(journey.to, to));
    if (!EFFECTS[kind].slides || !from || !to) continue;
    const begun = journeys.find((journey) => samePoint(journey.to, from) && isEqual(journey.actor, actor));
    const isWalk = kind === 'move';
    if (begun) Object.assign(begun, { to, isWalk: isWalk && begun.isWalk });
    else journeys.push({ actor, from, to, isWalk });
  }
  return journeys;
}

/** The scene already shows how things now stand, so a figure that has moved is drawn short of its tile. */
function slidesIn(
  { events, frame }: Animation,
  delay: number,
  scene: TileScene,
): Pick<Motion, 'offsets' | 'nudges'> {
  const [offsets, nudges] = [new Map<number, Point>(), new Map<number, Point>()];
  for (const { actor, from, to, isWalk } of journeysIn(events)) {
    const thing = scene.tileAt(to.x, to.y)?.thing;
    // The actor may have gone out of sight.
    if (!thing || thing.role === 'trace') continue;
    const stage = isWalk && 'seat' in actor ? frame : frame - delay;
    const toGo = stage < 0 ? 1 : (isWalk && 'foe' in actor ? FOE_WALK : SLIDE)[stage];
    if (toGo === undefined) continue;
    const x = Math.round((from.x - to.x) * toGo * TILE_PIXELS);
    const y = Math.round((from.y - to.y) * toGo * TILE_PIXELS);
    const isNear = Math.max(Math.abs(x), Math.abs(y)) <= NUDGE_PIXELS;
    (isNear ? nudges : offsets).set(tileKey(to.x, to.y), { x, y });
  }
  return { offsets, nudges };
}

/** What is shoved into a pit is no longer in the scene, so its own effect must slide there. */
function placeOfFall(at: Point, events: readonly GameEvent[], frame: number): Point {
  const shove = events.find(({ kind, place }) => kind === 'shove' && isEqual(place, at));
  return between(at, tileOf(shove?.from) ?? at, SLIDE[frame] ?? 0);
}

export function motionOf(animation: Animation, scene: TileScene, glossary: readonly Thing[]): Motion {
  const { events } = animation;
  const stepFrom = startOfStep(events);
  const delay = stepFrom ? 1 : 0;
  const frame = animation.frame - delay;
  const sprites = events.flatMap(({ kind, actor, place, from }) => {
    const [effect, tile] = [EFFECTS[kind], tileOf(place)];
    if (!tile || frame < 0 || frame >= effect.frames) return [];
    const at = kind === 'fall' ? placeOfFall(tile, events, frame) : tile;
    const thing = glossary.find(({ name }) => 'foe' in actor && name === actor.foe);
    const moment = { progress: frame / effect.frames, at, from: tileOf(from) ?? at, thing };
    return effect.sprites.flatMap((spritesAt) => spritesAt(moment));
  });
  const { offsets, nudges } = slidesIn(animation, delay, scene);
  return { offsets, nudges, sprites, stepFrom: frame < 0 ? stepFrom : undefined };
}
