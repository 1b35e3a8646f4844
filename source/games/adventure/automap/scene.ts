import { DIRECTION_NAMES, type Direction } from '../../../engine/space.ts';
import type { Corridor, DiagramScene, RoomBox } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import type { AdventureKnowledge, KnownExit, KnownRoom } from '../knowledge.ts';
import { sideOf } from '../ways.ts';
import { exitNote } from './plan.ts';

/** The rooms a player knows, in their places. `isWalked` picks out the corridors of a route. */
export function drawAutomap(
  knowledge: AdventureKnowledge,
  isWalked?: (a: number, b: number) => boolean,
): DiagramScene {
  const { rooms, here } = knowledge;
  const plan = knowledge.plan();
  const exitOf = (room: number, side: Direction): KnownExit | undefined =>
    rooms.get(room)?.exits.find(({ way }) => way === DIRECTION_NAMES[side]);

  const corridors: Corridor[] = [];
  const joined = new Set<string>();
  const shown = plan.links.flatMap((link) => {
    const [forth, back] = link.axis === 'across' ? (['E', 'W'] as const) : (['S', 'N'] as const);
    const [out, home] = [exitOf(link.first, forth), exitOf(link.second, back)];
    if (out?.to === undefined && home?.to === undefined) return [];
    joined.add(`${link.first}${forth}`).add(`${link.second}${back}`);
    return { ...link, oneWay: !home ? forth : !out ? back : undefined };
  });

  function boxOf({ id, name, items, exits, lair }: KnownRoom): RoomBox {
    const loose = exits.filter(({ way }) => !joined.has(`${id}${sideOf(way)}`));
    const notes = loose.flatMap(({ way, to, danger }): RoomBox['lines'] => {
      const destination = to === undefined ? undefined : rooms.get(to)?.name;
      if (sideOf(way) && destination === undefined) return [];
      return [{ text: exitNote(way, destination ?? (danger ? '!' : '?')), role: danger ? 'foe' : 'note' }];
    });
    const stubs = loose.flatMap(({ way, to, danger }): RoomBox['stubs'] => {
      const side = sideOf(way);
      return side ? [{ side, kind: danger ? 'danger' : to === undefined ? 'untried' : 'elsewhere' }] : [];
    });
    const contents: RoomBox['lines'][number] = lair
      ? { text: `! ${knowledge.villain}`, role: 'foe' }
      : { text: items.length > 0 ? `* ${items.join(', ')}` : '', role: 'treasure' };
    const role = id === here.id ? 'here' : lair ? 'villain' : 'visited';
    return {
      ...itemAt(plan.plots, id),
      height: 3 + notes.length,
      name,
      role,
      lines: [contents, ...notes],
      stubs,
    };
  }

  const boxes = new Map([...rooms.values()].map((room) => [room.id, boxOf(room)]));
  for (const { first, second, axis, oneWay } of shown) {
    const [a, b] = [boxes.get(first), boxes.get(second)];
    if (!a || !b) continue;
    const x = a.x + (a.width >> 1);
    const ends =
      axis === 'across'
        ? { from: { x: a.x + a.width, y: a.y + 1 }, to: { x: b.x - 1, y: b.y + 1 } }
        : { from: { x, y: a.y + a.height }, to: { x, y: b.y - 1 } };
    corridors.push({ ...ends, axis, oneWay, marked: isWalked?.(first, second) ?? false });
  }

  const { width, height, plots } = plan;
  return {
    kind: 'diagram',
    width,
    height,
    focus: itemAt(plots, here.id),
    boxes: [...boxes.values()],
    corridors,
  };
}
