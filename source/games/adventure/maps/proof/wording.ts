// How the findings of `check` name the parts of a world.
import { itemAt } from '../../../../util/lists.ts';
import { quote } from '../../../../util/text.ts';
import type { World } from '../../rules/world.ts';
import type { Passage } from './passages.ts';
import type { Choice } from './stages.ts';

/** A mistake in a world, and the room to point at. */
export interface Finding {
  readonly message: string;
  readonly room: number;
  /** The index among that room's exits, if one of them is at fault. */
  readonly exit?: number;
}

/** What a win needs: one of a room's items, or with no `item`, to get there. */
export interface Target {
  readonly room: number;
  readonly item?: number;
}

export const nameOf = (world: World, room: number): string => quote(itemAt(world.rooms, room).name);

/** `"Rope" in "Loft"`, or `the goal "Jetty"` */
export function describeTarget(world: World, { room, item }: Target): string {
  if (item !== undefined)
    return `${quote(itemAt(itemAt(world.rooms, room).items, item))} in ${nameOf(world, room)}`;
  return world.win === 'reach' ? `the goal ${nameOf(world, room)}` : `the villain in ${nameOf(world, room)}`;
}

/** `the link north from "Hall"` */
export const describePassage = (world: World, { room, exit }: Passage): string =>
  `the link ${itemAt(itemAt(world.rooms, room).exits, exit).way} from ${nameOf(world, room)}`;

/** Points at a choice, with a message made from such words as `using up "Coin" in "Well"`. */
export function findingAt(world: World, choice: Choice, message: (deed: string) => string): Finding {
  const { room } = choice;
  if (!('verb' in choice))
    return { room, exit: choice.exit, message: message(`taking ${describePassage(world, choice)}`) };
  const { uses = [], scenery = [] } = itemAt(world.rooms, room);
  const { item, on } = itemAt(uses, choice.index);
  const target = on === undefined ? '' : ` on ${quote(itemAt(scenery, on).name)}`;
  return { room, message: message(`using up ${quote(item)}${target} in ${nameOf(world, room)}`) };
}
