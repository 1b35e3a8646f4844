// Settles which room the player starts in.

import { itemAt } from '../../../../util/lists.ts';
import { quote } from '../../../../util/text.ts';
import type { Reporter } from './reporter.ts';
import type { LinkedRoom } from './rooms/exits.ts';
import { findNamedRoom } from './rooms/lookup.ts';
import type { WorldSource } from './source.ts';

/** The room that `--start` names, else the one that the file names, else the first. A guess gets a warning. */
export function chooseStart(
  rooms: readonly LinkedRoom[],
  source: WorldSource,
  option: string | undefined,
  report: Reporter,
): number {
  const start = findNamedRoom(rooms, { role: 'start', option, inFile: source.start }, report);
  if (start === undefined) {
    const { name, offset } = itemAt(rooms, 0);
    report.warn(`the start is taken to be the first room, ${quote(name)}; --start names another`, offset);
    return 0;
  }

  const inferredFromCode = !source.strict && option === undefined;
  if (inferredFromCode) {
    report.warn(
      `the start is taken to be ${quote(itemAt(rooms, start).name)}, as set here; --start names another`,
      source.start?.offset ?? 0,
    );
  }
  return start;
}
