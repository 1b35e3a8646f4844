import { itemAt } from '../../../util/lists.ts';
import { foldText, misspellingOf, quote } from '../../../util/text.ts';
import { WAYS } from '../ways.ts';
import type { RoomDraft, Warn } from './drafts.ts';

export interface Link {
  readonly way: string;
  readonly to: number;
  readonly offset: number;
}

const COMPASS = ['north', 'east', 'south', 'west'];
/** Each guess compares a name with every room's, so a file full of bad links gets only so many. */
const MOST_GUESSES = 20;

/**
 * Joins exits to rooms. A name that is no room's and like none is added as an empty room, since the
 * villain's room often has no entry; `isMeant` vouches for such a name even if it is like another.
 */
export function joinRooms(
  rooms: RoomDraft[],
  isMeant: (name: string) => boolean,
  report: { warn: Warn; fail: Warn },
): Link[][] {
  const names = rooms.map(({ name }) => name);
  const exact = new Map(names.map((name, index) => [name, index]));
  const loose = new Map(names.map((name, index) => [foldText(name), index]));
  const links = rooms.map((): Link[] => []);
  let guesses = 0;

  function find(from: string, { text, offset }: RoomDraft['exits'][number]['to']): number | undefined {
    const known = exact.get(text) ?? loose.get(foldText(text));
    if (known !== undefined) {
      if (!exact.has(text))
        report.warn(
          `${quote(text)} is read as ${quote(itemAt(rooms, known).name)}; the capitals differ`,
          offset,
        );
      return known;
    }
    const meant =
      !isMeant(text) && guesses++ < MOST_GUESSES
        ? misspellingOf(
            text,
            names.filter((name) => name !== from),
          )
        : undefined;
    if (meant !== undefined) {
      report.fail(
        `${quote(from)} leads to ${quote(text)}, which is not a room; did you mean ${quote(meant)}?`,
        offset,
      );
      return exact.get(meant);
    }
    exact.set(text, rooms.length);
    loose.set(foldText(text), rooms.length);
    links.push([]);
    return rooms.push({ name: text, offset, description: '', items: [], exits: [] }) - 1;
  }

  const undirected: { from: number; to: number; offset: number }[] = [];
  for (const [from, { name, exits }] of rooms.entries()) {
    const ways = new Map<string, Link>();
    for (const { way, to: mention } of exits) {
      const to = find(name, mention);
      if (to === undefined) continue;
      if (way === undefined) undirected.push({ from, to, offset: mention.offset });
      else {
        if (ways.has(way))
          report.warn(`${quote(name)} has two exits ${way}, and only the later counts`, mention.offset);
        ways.set(way, { way, to, offset: mention.offset });
      }
    }
    links[from] = [...ways.values()];
  }

  // An exit listed with no direction is given one, so that the arrow keys work.
  for (const { from, to, offset } of undirected) {
    const isFree = (room: number, way: string | undefined): boolean =>
      !itemAt(links, room).some((link) => link.way === way);
    const back = WAYS.get(itemAt(links, to).find((link) => link.to === from)?.way ?? '')?.opposite;
    const facing = COMPASS.filter((way) => isFree(to, WAYS.get(way)?.opposite));
    const way = [...(back ? [back] : []), ...facing, ...COMPASS].find((each) => isFree(from, each));
    itemAt(links, from).push({ way: way ?? foldText(itemAt(rooms, to).name), to, offset });
  }
  return links;
}
