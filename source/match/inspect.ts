// The typed `inspect`: of everything in view, of a direction or bearing, or of a thing by its name.

import { uniq } from 'es-toolkit';
import { parseSteps } from '../engine/commands.ts';
import type { Manual } from '../engine/game.ts';
import { DIRECTION_NAMES, type Direction, OPPOSITE, type Point } from '../engine/space.ts';
import type { DiagramScene, RoomBox, Sighting, Thing, View } from '../engine/view.ts';
import { contains, step } from '../grid/geometry.ts';
import { capitalise, foldText, misspellingOf, quote } from '../util/text.ts';
import { describePlace, knownThings, listSightings, ruleOf } from './describe-place.ts';

/** A count of tiles. Four digits cross any map. */
const COUNT = /^\d{1,4}$/;
/** What separates the words of a bearing: a space, a comma, or nothing after a count, as in "2n, 1e". */
const BEARING_GAP = /[ ,]+|(?<=\d)(?=[a-z])/;

/** The steps in "n", "north east" or "2 north, 1 east", and none for "here". Undefined for any other text. */
function parseBearing(text: string): Direction[] | undefined {
  if (text === 'here') return [];
  const steps: Direction[] = [];
  let count: number | undefined;
  for (const word of text.split(BEARING_GAP)) {
    const [direction] = parseSteps([word]) ?? [];
    if (direction) {
      steps.push(...Array<Direction>(count ?? 1).fill(direction));
      count = undefined;
    } else if (count === undefined && COUNT.test(word)) count = Number(word);
    else return undefined;
  }
  return count === undefined ? steps : undefined;
}

/** The things of that whole name, or failing any, those with it as a word: "exit" finds "locked exit". */
export function thingsNamed(name: string, things: readonly Thing[]): Thing[] {
  const exact = things.filter((thing) => foldText(thing.name) === name);
  return exact.length > 0 ? exact : things.filter((thing) => foldText(thing.name).split(' ').includes(name));
}

export function inspect(topic: string, view: View, manual: Manual): string[] {
  if (topic === '') return inspectAll(view);
  const steps = parseBearing(topic);
  if (!steps) return inspectNamed(topic, view, manual);
  const { scene } = view;
  if (scene.kind === 'tiles') return describePlace(view, steps.reduce<Point>(step, scene.focus));
  return inspectWay(steps, view, scene);
}

/** Where each thing of one kind is, and then its rule. */
function describeKind(view: View, name: string): string {
  const ofKind = view.inView.filter(({ thing }) => thing.name === name);
  const rules = uniq(ofKind.flatMap(({ thing }) => thing.rule ?? []));
  return [`${capitalise(listSightings(view, ofKind))}.`, ...rules].join(' ');
}

function inspectAll(view: View): string[] {
  const names = uniq(view.inView.map(({ thing }) => thing.name));
  return names.length > 0 ? names.map((name) => describeKind(view, name)) : ['Nothing is in view.'];
}

function inspectNamed(name: string, view: View, { glossary }: Manual): string[] {
  const rooms = view.scene.kind === 'diagram' ? view.scene.boxes : [];
  const box = rooms.find((room) => foldText(room.name) === name);
  if (box) return describePlace(view, { room: box.room });

  const known: Sighting[] = [...view.inView, ...knownThings(view)];
  const things = known.map(({ thing }) => thing);
  const named = new Set(thingsNamed(name, things));
  const nearest = known.find(({ thing }) => named.has(thing));
  if (nearest)
    return 'room' in nearest.place
      ? [describeKind(view, nearest.thing.name)]
      : describePlace(view, nearest.place);

  const rules = uniq(thingsNamed(name, glossary).flatMap(ruleOf));
  if (rules.length > 0) return [`You see no ${name}.`, ...rules];
  const names = [...things, ...glossary, ...rooms].map((each) => each.name);
  const meant = misspellingOf(name, [...names, ...Object.values(DIRECTION_NAMES)]);
  const advice = meant
    ? `Did you mean inspect ${meant}?`
    : 'Give a name or a direction, such as inspect north.';
  return [`You see nothing called ${quote(name)}. ${advice}`];
}

/** The room at the other end of the corridor that leaves a box on one side. */
function roomBeyond({ boxes, corridors }: DiagramScene, box: RoomBox, side: Direction): RoomBox | undefined {
  const runsForward = side === 'E' || side === 'S';
  const axis = side === 'E' || side === 'W' ? 'across' : 'down';
  for (const { from, to } of corridors.filter((corridor) => corridor.axis === axis)) {
    const [near, far] = runsForward ? [from, to] : [to, from];
    if (contains(box, step(near, OPPOSITE[side])))
      return boxes.find((each) => contains(each, step(far, side)));
  }
  return undefined;
}

function inspectWay(steps: readonly Direction[], view: View, scene: DiagramScene): string[] {
  let box = scene.boxes.find(({ role }) => role === 'here');
  for (const side of steps) {
    const stub = box?.stubs.find((each) => each.side === side);
    if (stub?.kind === 'danger') return [`Danger lies ${DIRECTION_NAMES[side]}.`];
    if (stub?.kind === 'locked') return [`The way ${DIRECTION_NAMES[side]} is locked.`];
    if (stub?.kind === 'tide') return [`The tide shuts the way ${DIRECTION_NAMES[side]}.`];
    if (stub?.kind === 'untried') return [`You have not tried the way ${DIRECTION_NAMES[side]}.`];
    box = box && roomBeyond(scene, box, side);
  }
  return box ? describePlace(view, { room: box.room }) : ['The map shows no room that way.'];
}
