// Settles which room the villain is in, and what the villain is called.

import { itemAt } from '../../../../util/lists.ts';
import { foldText, quote } from '../../../../util/text.ts';
import type { Room } from '../../rules/world.ts';
import { EVIDENCE_WEIGHTS } from './evidence.ts';
import { guessVillainRoom } from './guess-villain.ts';
import type { Reporter } from './reporter.ts';
import type { LinkedRoom } from './rooms/exits.ts';
import { findNamedRoom } from './rooms/lookup.ts';
import type { VillainMark } from './rooms/room.ts';
import type { WorldSource } from './source.ts';

/** What is known by the time the villain is looked for. The two lists hold the same rooms. */
interface WorldSoFar {
  readonly linked: readonly LinkedRoom[];
  readonly rooms: readonly Room[];
  readonly start: number;
}

/** Every name that `--villain` or the file connects with the villain. */
export function possibleVillainRoomNames(source: WorldSource, option: string | undefined): Set<string> {
  const names = [option, source.villainRoom?.text, ...source.villainEvidence.map(({ subject }) => subject)];
  return new Set(names.filter((name) => name !== undefined));
}

/** The room that `--villain` names, else the one that the file names, else a guess, which gets a warning. */
export function chooseVillainRoom(
  { linked, rooms, start }: WorldSoFar,
  source: WorldSource,
  option: string | undefined,
  report: Reporter,
): number | undefined {
  const named = findNamedRoom(linked, { role: 'villain', option, inFile: source.villainRoom }, report);
  if (named !== undefined) return named;

  const marks = linked
    .filter(({ villainMark }) => villainMark !== undefined)
    .map(({ name }) => ({ subject: name, weight: EVIDENCE_WEIGHTS.markedRoom, reason: 'it is marked so' }));
  const guess = guessVillainRoom(rooms, start, [...marks, ...source.villainEvidence], source.printedLines);
  if (!guess) return undefined;

  const { name, offset } = itemAt(linked, guess.room);
  const doubt = guess.isFirm ? '' : ', though the evidence is thin';
  report.warn(
    `the villain is taken to be in ${quote(name)}, as ${guess.reason}${doubt}; --villain names another room`,
    offset,
  );
  return guess.room;
}

/**
 * The "item" in the villain's room is usually the villain itself. This gives the villain's name, and the
 * room without it. Only a JSON file that names its villain can be trusted to mean the other items there.
 */
export function separateVillain(
  room: Room,
  mark: VillainMark | undefined,
  source: WorldSource,
  option: string | undefined,
): { name: string; room: Room } {
  const declaredName = source.strict && option === undefined ? source.villainName : undefined;
  if (declaredName !== undefined) {
    const items = room.items.filter((item) => foldText(item) !== foldText(declaredName));
    return { name: declaredName, room: { ...room, items } };
  }

  const name = mark?.name ?? room.items[0] ?? source.villainName;
  return { name: name ?? 'villain', room: { ...room, items: [] } };
}
