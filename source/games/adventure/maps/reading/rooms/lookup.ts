// Finds the room that a command-line option or the file names as the start or as the villain's.

import { itemAt } from '../../../../../util/lists.ts';
import { didYouMean, foldText, quote } from '../../../../../util/text.ts';
import type { LocatedText } from '../literal.ts';
import type { Reporter } from '../reporter.ts';
import type { LinkedRoom } from './exits.ts';

/** The two places in which a room may be named for a role. The option wins. */
interface RoomRequest {
  readonly role: 'start' | 'villain';
  readonly option: string | undefined;
  readonly inFile: LocatedText | undefined;
}

/** The room's number, or undefined if none is named. A name that fits no room is a fatal error. */
export function findNamedRoom(
  rooms: readonly LinkedRoom[],
  { role, option, inFile }: RoomRequest,
  report: Reporter,
): number | undefined {
  const wanted = option ?? inFile?.text;
  if (wanted === undefined) return undefined;

  const isWanted = (name: string): boolean => foldText(name) === foldText(wanted);
  let index = rooms.findIndex(({ name }) => name === wanted);
  if (index < 0) index = rooms.findIndex(({ name }) => isWanted(name));
  // The villain may be given by its own name, if a room lists it as an item.
  if (index < 0 && role === 'villain')
    index = rooms.findIndex(({ items }) => items.some(({ text }) => isWanted(text)));
  if (index >= 0) return index;

  const names = rooms.map(({ name }) => name);
  const complaint = `names ${quote(wanted)}, which is not a room${didYouMean(wanted, names)}`;
  if (option === undefined) throw report.fatal(`the ${role} ${complaint}`, inFile?.offset ?? 0);
  throw report.fatal(`--${role} ${complaint}`, itemAt(rooms, 0).offset);
}
