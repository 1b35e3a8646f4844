// What a program's game has that this game's rules have no place for.

import { uniq } from 'es-toolkit';
import { formatList, quote } from '../../../../../util/text.ts';
import { itemCount, type World } from '../../../rules/world.ts';
import { textOf } from '../literal.ts';
import type { Program } from './conditions.ts';
import { isOptional } from './endings.ts';
import type { Outcomes } from './outcomes.ts';
import type { Passage } from './passages.ts';
import { overlap, WITH_ITEMS_MISSING } from './situations.ts';

/** Each is known by a kind of statement that matches a pattern. */
const FEATURES = [
  { name: 'chance', type: 'CallExpression', pattern: /^(random\.\w+|randint|randrange|shuffle)\(/ },
  { name: 'health and combat', type: 'UpdateStatement', pattern: /^[^=]*(health|hp\b|lives|damage)/i },
  { name: 'a score', type: 'UpdateStatement', pattern: /^[^=]*(score|points|gold|money)/i },
  { name: 'a count of moves or time', type: 'UpdateStatement', pattern: /^[^=]*(moves|turns|time|oxygen)/i },
  { name: 'sound or graphics', type: 'ImportStatement', pattern: /pygame|tkinter|turtle|playsound|winsound/ },
];
/** Commands that learners add, and that do nothing here. */
const OTHER_COMMAND =
  /^(drop|use|talk|attack|fight|run|flee|hide|search|open|unlock|equip|eat|drink|buy|sell|give)$/i;

const MAX_NAMED = 4;

const listOf = (names: readonly string[]): string =>
  formatList([...names.slice(0, MAX_NAMED).map(quote), ...(names.length > MAX_NAMED ? ['more'] : [])], 'and');

/** Phrases for a list. `lockedRooms` are those whose locks could not be kept. */
export function whatIsLeftOut(
  world: World,
  program: Program,
  {
    passages,
    outcomes,
    lockedRooms,
  }: { passages: readonly Passage[]; outcomes: Outcomes; lockedRooms: readonly string[] },
): string[] {
  const { file, places } = program;
  const features = FEATURES.filter(({ type, pattern }) =>
    file.nodesOfType(type).some((node) => pattern.test(file.sourceOf(node))),
  );
  const operations = file.nodesOfType('BinaryExpression').flatMap((node) => file.operationAt(node) ?? []);
  const words = operations.flatMap((operation) => file.constantsIn(operation));
  const commands = uniq(words.filter((word) => OTHER_COMMAND.test(word)).map((word) => word.toLowerCase()));
  const deadly = world.rooms
    .filter((_, index) => index !== world.villain?.room)
    .map(({ name }) => name)
    .filter((name) => !outcomes.doorways.has(name))
    .filter((name) => overlap(outcomes.ends, places.at(name) & WITH_ITEMS_MISSING));
  const lair = places.at(world.rooms[world.villain?.room ?? -1]?.name ?? '');
  const hasChoices = passages.some((passage) => overlap(passage.when, lair) && isOptional(passage, program));

  const counts = operations
    .filter(
      ({ left, operator }) => ['==', '>=', '<', '!='].includes(operator) && program.inventory.isIn(left),
    )
    .map(({ right }) => Number(textOf(file.evaluate(right))))
    .filter((count) => count > 1);
  const needed = counts.reduce((a, b) => Math.max(a, b), 0);
  const total = itemCount(world);

  return [
    ...features.map(({ name }) => name),
    ...(commands.length > 0 ? [`what it does on ${listOf(commands)}`] : []),
    ...(deadly.length > 0 ? [`the danger in ${listOf(deadly)}`] : []),
    ...(lockedRooms.length > 0 ? [`the lock at ${listOf(uniq(lockedRooms))}`] : []),
    ...(hasChoices ? ['the choices in its last scene'] : []),
    ...(needed > 0 && needed !== total
      ? [`its count of ${needed} items to win, where the rooms hold ${total}`]
      : []),
  ];
}
