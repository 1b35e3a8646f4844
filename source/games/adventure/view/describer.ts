// The map of rooms in words: the answers to `where` and `inspect`, and what `--describe` says after a command.
import { compact, difference, uniq } from 'es-toolkit';
import { describeObjective, howTo, ruleOf, UNSEEN } from '../../../engine/describe.ts';
import { describeKind, inspect, nearestNamed } from '../../../engine/inspect.ts';
import { DIRECTION_NAMES, type Direction, OPPOSITE } from '../../../engine/space.ts';
import type { Describer, View } from '../../../engine/view.ts';
import { contains, step } from '../../../grid/geometry.ts';
import { foldText, formatList } from '../../../util/text.ts';
import { asDiagram, boxOf, type DiagramScene, type RoomBox } from './automap/diagram.ts';
import type { AdventureKnowledge } from './knowledge.ts';
import { roomLines, statusLines, taskOf } from './narration.ts';
import { GLOSSARY } from './things.ts';

/** The words go into more detail than the screen does, so the view carries what it was made from. */
export interface AdventureView extends View {
  readonly knowledge: AdventureKnowledge;
}

/** A session hands on the view that its game made, but its type cannot say which game that was. */
export const knowledgeOf = (view: View): AdventureKnowledge => (view as AdventureView).knowledge;

const EXIT_HEADINGS = { danger: 'Danger', untried: 'Unexplored', locked: 'Locked', tide: 'Shut by the tide' };

/** "Unexplored: north and east.", or no line if the room has no such exits. */
function exitsOfKind({ stubs }: RoomBox, kind: keyof typeof EXIT_HEADINGS): string[] {
  const sides = stubs.filter((stub) => stub.kind === kind).map(({ side }) => DIRECTION_NAMES[side]);
  return sides.length > 0 ? [`${EXIT_HEADINGS[kind]}: ${formatList(sides, 'and')}.`] : [];
}

function describeRoom({ inView }: View, box: RoomBox): string[] {
  const remark = { here: ' (you are here)', villain: ' (danger)', visited: '' }[box.role];
  const written = box.lines.map(({ text }) => text).filter((text) => text !== '');
  const things = inView.filter(({ place }) => 'room' in place && place.room === box.room);
  return [
    `${box.name}${remark}${written.length > 0 ? `: ${written.join('; ')}` : ''}.`,
    ...(['danger', 'untried', 'locked', 'tide'] as const).flatMap((kind) => exitsOfKind(box, kind)),
    ...uniq(things.flatMap(({ thing }) => ruleOf(thing))),
  ];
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

function describeWay(steps: readonly Direction[], view: View): string[] {
  const scene = asDiagram(view.scene);
  let box = boxOf(scene, scene.focus);
  for (const side of steps) {
    const stub = box?.stubs.find((each) => each.side === side);
    if (stub?.kind === 'danger') return [`Danger lies ${DIRECTION_NAMES[side]}.`];
    if (stub?.kind === 'locked') return [`The way ${DIRECTION_NAMES[side]} is locked.`];
    if (stub?.kind === 'tide') return [`The tide shuts the way ${DIRECTION_NAMES[side]}.`];
    if (stub?.kind === 'untried') return [`You have not tried the way ${DIRECTION_NAMES[side]}.`];
    box = box && roomBeyond(scene, box, side);
  }
  return box ? describeRoom(view, box) : ['The map shows no room that way.'];
}

function inspectRooms(view: View, topic: string): string[] {
  const { inView } = view;
  const { boxes } = asDiagram(view.scene);
  // All that is in view is in the player's own room, so its place needs no remark.
  const whereIs = (): undefined => undefined;
  return inspect(topic, inView, {
    glossary: GLOSSARY,
    whereIs,
    describeWay: (steps) => describeWay(steps, view),
    describeNamed(name) {
      const box = boxes.find((room) => foldText(room.name) === name);
      if (box) return describeRoom(view, box);
      const seen = nearestNamed(name, inView);
      return seen && [describeKind(seen.thing.name, inView, whereIs)];
    },
    knownNames: () => [...inView.map(({ thing }) => thing), ...boxes].map(({ name }) => name),
  });
}

function unexploredExits({ scene }: View): string[] {
  const here = boxOf(asDiagram(scene), scene.focus);
  return here ? exitsOfKind(here, 'untried') : [];
}

const progressLine = (view: View): string => describeObjective(view.score, taskOf(knowledgeOf(view)));

function surroundings(view: View): string[] {
  const { warning, action, room, caption } = view;
  return compact([
    warning,
    action && howTo(action),
    `Place: ${room}.`,
    ...caption,
    ...unexploredExits(view),
    progressLine(view),
  ]);
}

/** Only what is new is said, but for a warning. All that a new room holds is new, even if the last held the same. */
function changes(view: View, before: View | undefined): string[] {
  const linesOf = (each: View): string[] => [
    ...statusLines(knowledgeOf(each)),
    ...unexploredExits(each),
    progressLine(each),
  ];
  if (!before) return linesOf(view);
  const hasMoved = knowledgeOf(before).here.id !== knowledgeOf(view).here.id;
  const leftBehind = hasMoved ? [...roomLines(knowledgeOf(before)), ...unexploredExits(before)] : [];
  const stillKnown = difference(linesOf(before), compact([...leftBehind, before.warning]));
  return difference(linesOf(view), stillKnown);
}

export const describer: Describer = {
  surroundings,
  changes,
  place(view, place) {
    const box = boxOf(asDiagram(view.scene), place);
    return box ? describeRoom(view, box) : [UNSEEN];
  },
  inspect: inspectRooms,
};
