// Draws the part of the automap that the player knows: a box for each room, and the corridors between them.

import { DIRECTION_NAMES, type Direction, type Rect } from '../../../../engine/space.ts';
import { itemAt } from '../../../../util/lists.ts';
import { sideOf } from '../../rules/ways.ts';
import type { AdventureKnowledge, KnownExit, KnownRoom } from '../knowledge.ts';
import { furnitureOf, landscapeOf } from '../looks.ts';
import { doorSigns, thingsIn } from '../things.ts';
import {
  BARRIER_SIGNS,
  type Corridor,
  DARK_SIGN,
  type DiagramScene,
  type RoomBox,
  type RoomLine,
} from './diagram.ts';
import { LINK_SIDES, LinkedSides, type RoomLink } from './links.ts';
import { exitNote, MIN_BOX_HEIGHT } from './plan.ts';

type Stub = RoomBox['stubs'][number];

/** `isOnRoute` picks out the corridors to highlight, by the rooms at their ends. */
export function drawAutomap(
  knowledge: AdventureKnowledge,
  isOnRoute?: (a: number, b: number) => boolean,
): DiagramScene {
  const { width, height, plots, links } = knowledge.plan();
  // A link is known once the player knows where either of its exits leads.
  const knownLinks = links
    .map((link) => ({ ...link, ...exitsAlong(link, knowledge) }))
    .filter(({ forward, backward }) => forward?.to !== undefined || backward?.to !== undefined);
  const linkedSides = new LinkedSides(knownLinks);

  const boxes = new Map<number, RoomBox>();
  for (const room of knowledge.rooms.values()) {
    const unlinkedExits = room.exits.filter(({ way }) => !linkedSides.has(room.id, sideOf(way)));
    boxes.set(room.id, drawRoom(room, unlinkedExits, knowledge));
  }

  const corridors = knownLinks.flatMap(({ first, second, axis, forward, backward }): Corridor[] => {
    const [firstBox, secondBox] = [boxes.get(first), boxes.get(second)];
    if (!firstBox || !secondBox) return [];
    const oneWay = forward && backward ? undefined : LINK_SIDES[axis][forward ? 'first' : 'second'];
    const highlighted = isOnRoute?.(first, second) ?? false;

    const barrier = forward?.barrier ?? backward?.barrier;
    return [
      {
        ...corridorEnds(firstBox, secondBox, axis),
        axis,
        rooms: [first, second],
        oneWay,
        highlighted,
        ...(barrier && { barrier }),
      },
    ];
  });

  return {
    kind: 'own',
    width,
    height,
    focus: { room: knowledge.here.id },
    plot: itemAt(plots, knowledge.here.id),
    boxes: [...boxes.values()],
    corridors,
    signs: doorSigns(knowledge),
  };
}

/** The exit at each end of a link, where the player knows of one. */
function exitsAlong(
  { first, second, axis }: RoomLink,
  { rooms }: AdventureKnowledge,
): { forward: KnownExit | undefined; backward: KnownExit | undefined } {
  const exitAt = (room: number, side: Direction): KnownExit | undefined =>
    rooms.get(room)?.exits.find(({ way }) => way === DIRECTION_NAMES[side]);
  return {
    forward: exitAt(first, LINK_SIDES[axis].first),
    backward: exitAt(second, LINK_SIDES[axis].second),
  };
}

/** A corridor runs across from the first line inside a box, or down from the middle of its bottom edge. */
function corridorEnds(first: Rect, second: Rect, axis: RoomLink['axis']): Pick<Corridor, 'from' | 'to'> {
  if (axis === 'across')
    return { from: { x: first.x + first.width, y: first.y + 1 }, to: { x: second.x - 1, y: second.y + 1 } };
  const x = first.x + Math.floor(first.width / 2);
  return { from: { x, y: first.y + first.height }, to: { x, y: second.y - 1 } };
}

/** An exit with no corridor is shown by a stub on the box's side, by a note inside it, or by both. */
function drawRoom(
  room: KnownRoom,
  unlinkedExits: readonly KnownExit[],
  knowledge: AdventureKnowledge,
): RoomBox {
  const notes = unlinkedExits.flatMap((exit) => noteFor(exit, knowledge) ?? []);
  const { plots, positions } = knowledge.plan();
  return {
    ...itemAt(plots, room.id),
    height: MIN_BOX_HEIGHT + notes.length,
    room: room.id,
    name: room.name,
    role: roleOf(room, knowledge),
    ...(room.isDark && { isDark: true }),
    cell: itemAt(positions, room.id),
    landscape: landscapeOf(room),
    things: thingsIn(room, knowledge),
    furniture: furnitureOf(room),
    lines: [contentsOf(room, knowledge), ...notes],
    stubs: unlinkedExits.flatMap((exit) => stubFor(exit) ?? []),
  };
}

function roleOf(room: KnownRoom, { here }: AdventureKnowledge): RoomBox['role'] {
  if (room.id === here.id) return 'here';
  return room.hasVillain ? 'villain' : 'visited';
}

function contentsOf(room: KnownRoom, { villain }: AdventureKnowledge): RoomLine {
  if (room.hasVillain) return { sign: '!', text: villain, role: 'foe' };
  if (room.isDark && room.items.length === 0) return { sign: DARK_SIGN, text: 'dark', role: 'note' };
  return { sign: '*', text: room.items.join(', '), role: 'treasure' };
}

function noteFor(
  { way, to, leadsToVillain, barrier }: KnownExit,
  { rooms }: AdventureKnowledge,
): RoomLine | undefined {
  const destination = to === undefined ? undefined : rooms.get(to)?.name;
  const stubSaysItAll = sideOf(way) !== undefined && destination === undefined;
  if (stubSaysItAll) return undefined;
  if (barrier) {
    const { symbol, role, hue } = BARRIER_SIGNS[barrier];
    return { text: exitNote(way, destination ?? barrier, symbol), role, hue };
  }
  const unknownDestination = leadsToVillain ? '!' : '?';
  return { text: exitNote(way, destination ?? unknownDestination), role: leadsToVillain ? 'foe' : 'note' };
}

function stubFor({ way, to, leadsToVillain, barrier }: KnownExit): Stub | undefined {
  const side = sideOf(way);
  if (!side) return undefined;
  if (barrier) return { side, kind: barrier };
  if (leadsToVillain) return { side, kind: 'danger' };
  return { side, kind: to === undefined ? 'untried' : 'elsewhere' };
}
