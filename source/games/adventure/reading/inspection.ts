import { itemAt, memoizeWeak } from '../../../util/lists.ts';
import { formatList, quote } from '../../../util/text.ts';
import { byReach, canReach, distancesFrom, itemRooms } from '../routes.ts';
import type { World } from '../world.ts';

/** A mistake in a world, and the room or exit to point at. */
export interface Finding {
  readonly message: string;
  readonly room: number;
  readonly exit?: number;
}

const nameOf = (world: World, room: number): string => quote(itemAt(world.rooms, room).name);

/** What a player goes to a room for. */
function prizeIn(world: World, room: number): string {
  const items = itemAt(world.rooms, room).items.slice(0, 5).map(quote);
  return `${items.length > 0 ? formatList(items, 'and') : 'the villain'} in ${nameOf(world, room)}`;
}

/** Distances from the start if the villain let people by. */
const pastVillain = (world: World): Int32Array => distancesFrom(world.rooms, world.start);

export const whyUnwinnable = memoizeWeak((world: World): Finding[] => {
  const { start, villain } = world;
  const rooms = itemRooms(world);
  const lair = nameOf(world, villain.room);
  if (start === villain.room)
    return [{ room: start, message: `the start, ${lair}, is the villain's room; move one of them` }];
  if (rooms.length === 0 && world.win === 'collect')
    return [{ room: start, message: 'no room has an item to collect; give some an "item"' }];

  const open = pastVillain(world);
  const lost = rooms.flatMap((room): Finding[] => {
    const what = prizeIn(world, room);
    if (room === villain.room)
      return [{ room, message: `${what} can never be taken, as that is the villain's room; move it` }];
    if (canReach(world, start, room)) return [];
    const why =
      itemAt(open, room) < 0
        ? 'cannot be reached from the start; add a link to it'
        : `is behind the villain in ${lair}; add a way round`;
    return [{ room, message: `${what} ${why}` }];
  });
  if (lost.length > 0) return lost;

  const order = [start, ...byReach(world).map(({ room }) => room)];
  for (const [index, room] of order.slice(1).entries()) {
    const before = itemAt(order, index);
    if (canReach(world, before, room)) continue;
    const pair = `${nameOf(world, before)} and ${nameOf(world, room)}`;
    return [
      { room, message: `${pair} both hold items, but neither can be reached from the other; add a way back` },
    ];
  }
  const last = order.at(-1) ?? start;
  if (world.win === 'collect' || canReach(world, last, villain.room)) return [];
  return [
    {
      room: last,
      message: `the villain in ${lair} cannot be reached from ${nameOf(world, last)}; add a link`,
    },
  ];
});

/** What does not stop a win, but is probably not what the author meant. */
export function oddities(world: World): Finding[] {
  const { rooms, start, villain } = world;
  const open = pastVillain(world);
  const goals = [...itemRooms(world), ...(world.win === 'confront' ? [villain.room] : [])];
  const findings: Finding[] = [];
  for (const [room, { items, exits }] of rooms.entries()) {
    if (!canReach(world, start, room)) {
      const why =
        itemAt(open, room) < 0
          ? 'cannot be reached from the start'
          : 'can be reached only through the villain';
      if (items.length === 0) findings.push({ room, message: `${nameOf(world, room)} ${why}` });
      continue;
    }
    if (room === villain.room) continue;
    for (const [exit, { way, to }] of exits.entries()) {
      if (to === villain.room || itemAt(rooms, to).exits.some((back) => back.to === room)) continue;
      const link = `${way} from ${nameOf(world, room)} to ${nameOf(world, to)}`;
      const missed = canReach(world, to, room)
        ? undefined
        : goals.find((goal) => canReach(world, room, goal) && !canReach(world, to, goal));
      const risk =
        missed === undefined ? '' : `, and strands a player who still needs ${prizeIn(world, missed)}`;
      findings.push({ room, exit, message: `the link ${link} has no way back${risk}` });
    }
  }
  return findings;
}
