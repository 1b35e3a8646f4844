// Some programs hold their final fight at the door, before they move the player:
//
//   if room == 'Stair' and move == 'North' and len(bag) == 6:
//
// What seems to happen in the Stair then belongs to the room north of it.

import type { SyntaxNode } from '@lezer/common';
import { wayNamed } from '../../../rules/ways.ts';
import { type Field, fieldsOf, textOf } from '../literal.ts';
import type { Program } from './conditions.ts';
import type { PythonFile } from './file.ts';
import { isSpecial, overlap } from './situations.ts';
import { branchesAround, statementOf } from './syntax-tree.ts';

const MAX_TESTS = 50;

/** The direction that these conditions test for, if there is just one. */
export function wayTestedBy(tests: readonly SyntaxNode[], file: PythonFile): string | undefined {
  const words = tests.flatMap((test) => file.stringsIn(test));
  const [way, another] = new Set(words.flatMap((word) => wayNamed(word) ?? []));
  return another === undefined ? way : undefined;
}

/** For each room where the inventory is counted on the way out, the room beyond. */
export function findDoorways(
  { file, flow, inventory, places }: Program,
  roomTable: readonly Field[],
): Map<string, string> {
  const doorways = new Map<string, string>();
  for (const count of file
    .callsTo('len')
    .filter((call) => inventory.isIn(call))
    .slice(0, MAX_TESTS)) {
    // The count is in a condition, so the body that it guards comes next.
    const body = statementOf(count)
      .getChildren('Body')
      .find(({ from }) => from >= count.to);
    if (!body?.firstChild || !isSpecial(flow.when(body))) continue;
    // A direction that is tested before the room is the one that the player came by.
    const inRoom = branchesAround(body.firstChild).filter((branch) => isSpecial(flow.when(branch.body)));
    const way = wayTestedBy(
      inRoom.flatMap(({ test }) => test ?? []),
      file,
    );
    const room = roomTable.find(({ key }) => overlap(flow.when(body), places.at(key)));
    const beyond = textOf(fieldsOf(room?.value).find(({ key }) => wayNamed(key) === way)?.value);
    if (way && room && beyond) doorways.set(room.key, beyond);
  }
  return doorways;
}
