// Once the rooms and the villain are settled, adds what the program's code and text say of the game.

import { sortBy, uniq } from 'es-toolkit';
import { itemAt } from '../../../../../util/lists.ts';
import { foldText, formatList, quote } from '../../../../../util/text.ts';
import { itemCount, type World } from '../../../rules/world.ts';
import { textOf } from '../literal.ts';
import { oneLine } from '../puzzles/entry.ts';
import { type Reporter, VILLAIN_WORD } from '../source.ts';
import { whyUnwinnable } from '../validation.ts';
import { type Sources, withDescriptions } from './descriptions.ts';
import { type Lock, locksInCode, locksInTables, withLock } from './locks.ts';
import { chooseTitle, findIntro, findTitle, isProperName, villainNameIn } from './opening.ts';
import { findWinRule, HAS_WON, LOSING_WORDS, type Outcomes } from './outcomes.ts';
import { fillFields, isOptional, NOT_STORY, type ToldText, unwrap } from './passages.ts';
import {
  ELSEWHERE,
  isSpecial,
  overlap,
  type Situations,
  unionOf,
  WITH_EVERYTHING,
  WITH_ITEMS_MISSING,
} from './situations.ts';
import { enclosing } from './syntax-tree.ts';

/** What a program may have that this game has no place for. Each is known by a statement that matches a pattern. */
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
function whatIsLeftOut(world: World, findings: Findings, lockedRooms: readonly string[]): string[] {
  const { program, outcomes } = findings;
  const { file, places } = program;
  const features = FEATURES.filter(({ type, pattern }) =>
    file.nodesOfType(type).some((node) => pattern.test(file.sourceOf(node))),
  );
  const operations = file.operations();
  const words = operations.flatMap((operation) => file.constantsIn(operation));
  const commands = uniq(words.filter((word) => OTHER_COMMAND.test(word)).map((word) => word.toLowerCase()));
  const deadly = world.rooms
    .filter((_, index) => index !== world.villain?.room)
    .map(({ name }) => name)
    .filter((name) => !outcomes.doorways.has(name))
    .filter((name) => overlap(outcomes.ends, places.at(name) & WITH_ITEMS_MISSING));
  const lair = places.at(world.rooms[world.villain?.room ?? -1]?.name ?? '');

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
    ...(overlap(outcomes.choices, lair) ? ['the choices in its last scene'] : []),
    ...(needed > 0 && needed !== total
      ? [`its count of ${needed} items to win, where the rooms hold ${total}`]
      : []),
  ];
}

/** Some programs print this however they end. */
const GAME_OVER = /^game over\W*$/i;
/** Code for the room that the player is in: `current_room`, `player.location`. */
const ROOM_FIELD = /^[\w.]*(room|location)$/i;
/** Code for what a room holds: `rooms[here]['item']`. */
const CONTENTS_FIELD = /\[['"]item['"]\]$/i;
/** `len(inventory)` */
const COUNT_FIELD = /^len\(/;

const MAX_LINES = 20;

/** The author's own words for winning and for losing. */
function findEndings(world: World, { program, passages, outcomes }: Findings): World['endings'] {
  const { villain, goal, rooms, win } = world;
  const nameOf = (room: number | undefined): string => rooms[room ?? -1]?.name ?? '';
  const special = passages.filter(({ when }) => isSpecial(when));

  function toldIn(room: number | undefined, holding: Situations): string | undefined {
    function fieldValue(code: string): string | undefined {
      if (COUNT_FIELD.test(code)) return holding === WITH_EVERYTHING ? String(itemCount(world)) : undefined;
      if (ROOM_FIELD.test(code)) return nameOf(room) || undefined;
      const isVillain = VILLAIN_WORD.test(code) || (CONTENTS_FIELD.test(code) && room === villain?.room);
      return isVillain ? villain?.name : undefined;
    }
    const place = room === undefined ? ELSEWHERE : program.places.at(nameOf(room));
    const doors = [...outcomes.doorways].filter(([, beyond]) => beyond === nameOf(room));
    const door = unionOf(doors.map(([before]) => program.places.at(before)));
    // Of what is said in the room before, only what hangs on the inventory is the fight.
    const isAtDoor = ({ when }: ToldText): boolean =>
      overlap(when, door & holding) && !overlap(when, ~holding | ~door);
    const isWin = holding === WITH_EVERYTHING;
    // Under a test that cannot be read, the words tell which branch is the win and which the loss.
    const telling = special.filter(({ lines }) =>
      lines.some((line) => (isWin ? HAS_WON : LOSING_WORDS).test(line)),
    );
    const blockOf = ({ node }: ToldText): number | undefined => enclosing(node, 'Body')?.from;
    const blocks = new Set(telling.map(blockOf));
    const lines = special
      .filter((passage) => overlap(passage.when, place & holding) || isAtDoor(passage))
      .filter((passage) => !isOptional(passage, program) || blocks.has(blockOf(passage)))
      // "Now go and face the dragon" is said wherever the last item is taken, and is no part of the fight.
      .filter(({ when }) => room === undefined || !isWin || !overlap(when, ELSEWHERE))
      .flatMap((passage) => fillFields(passage, fieldValue))
      .filter((line) => !NOT_STORY.test(line) && !(isWin && GAME_OVER.test(line)));
    return unwrap(uniq(lines)).slice(0, MAX_LINES).join('\n') || undefined;
  }

  const winningRoom = { collect: undefined, confront: villain?.room, reach: goal }[win];
  const won = toldIn(winningRoom, WITH_EVERYTHING);
  const lost = villain && toldIn(villain.room, WITH_ITEMS_MISSING);
  return won || lost ? { ...(won && { win: won }), ...(lost && { lose: lost }) } : undefined;
}

/** The `Pike` of `The Pike's Pool`. */
const OWNER = /^(?:the )?(.+?)['’]s \w/i;

/** Each lock is proved passable before it is kept, which takes a search of the world. */
const MAX_LOCKS = 30;

/** All that has been found in a program. */
interface Findings extends Sources {
  readonly outcomes: Outcomes;
  readonly printedLines: readonly string[];
  readonly opening: readonly string[];
}

export function completeWorld(
  draft: World,
  findings: Findings,
  isWinRuleGiven: boolean,
  report: Reporter,
): World {
  const { program, passages, outcomes, roomTable, sideTables, printedLines, opening } = findings;
  const named = withVillainName(withWantedItem(draft, findings), findings);
  const asWritten = withWinRule(named, findings, isWinRuleGiven ? undefined : report);
  // The author's endings are found by the author's rule, whichever is played.
  const endings = findEndings(asWritten, findings);
  const keepsRule = !isWinRuleGiven || asWritten.win === draft.win;
  const printedTitle = findTitle(printedLines, opening);
  const title = oneLine(chooseTitle(printedTitle, named));
  const intro = findIntro(opening, printedTitle ?? title);

  const described = withDescriptions(keepsRule ? asWritten : named, findings);
  const locks = [...locksInTables(roomTable, sideTables), ...locksInCode(program, passages, outcomes)];
  // A list of what the villain's room requires is the final fight, and not a door.
  const lair = draft.rooms[draft.villain?.room ?? -1]?.name;
  const isFight = locks.filter(({ room }) => room === lair).length > 1;
  const doors = locks.filter(({ room }) => program.places.isRoom(room) && !(isFight && room === lair));
  const { world, lockedRooms } = withLocks(described, doors);

  const leftOut = whatIsLeftOut(world, findings, lockedRooms);
  if (leftOut.length > 0)
    report.warn(`the program is never run, so this is not carried over: ${formatList(leftOut, 'and')}`, 0);
  return { ...world, title, fitsArticles: true, ...(intro && { intro }), ...(endings && { endings }) };
}

/**
 * What lies in the villain's room is usually the villain, but not if the player must collect it. It is put back,
 * unless the game is won in that room, so that the refusal can name it.
 */
function withWantedItem(world: World, { program, outcomes }: Findings): World {
  const { villain, rooms } = world;
  if (!villain) return world;
  const lair = itemAt(rooms, villain.room);
  const isInLair = (item: string): boolean =>
    item !== lair.name && program.places.roomKnownBy(item) === lair.name;
  const wanted = uniq(program.inventory.itemsWanted().filter(isInLair));
  const items = findWinRule(program, outcomes, lair.name).win === 'confront' ? [] : wanted;
  const name = wanted.includes(villain.name) ? 'villain' : villain.name;
  return { ...world, villain: { ...villain, name }, rooms: rooms.with(villain.room, { ...lair, items }) };
}

/** A table may call the villain only `Boss` or `???`, or nothing, where the text has a name. */
function withVillainName(world: World, { printedLines }: Findings): World {
  const { villain, rooms } = world;
  if (!villain) return world;
  const things = new Set(rooms.flatMap(({ name, items }) => [name, ...items]).map(foldText));
  const isNameless = !/\p{L}/u.test(villain.name.replace(VILLAIN_WORD, ''));
  const inText = isNameless ? villainNameIn(printedLines, (name) => things.has(foldText(name))) : undefined;
  const owner = isNameless ? OWNER.exec(rooms[villain.room]?.name ?? '')?.[1] : undefined;
  const name = inText ?? owner ?? (/\p{L}/u.test(villain.name) ? villain.name : 'villain');
  return {
    ...world,
    villain: { ...villain, name, fate: 'caught', ...(isProperName(name, printedLines) && { proper: true }) },
  };
}

const RULE_ANSWERS = [
  { value: 'collect', label: 'Collect every item', detail: 'and never meet the villain' },
  { value: 'confront', label: 'Face the villain', detail: 'with every item in hand' },
];

function withWinRule(world: World, findings: Findings, report: Reporter | undefined): World {
  const { rooms, villain } = world;
  const lair = rooms[villain?.room ?? -1];
  if (!lair) return world;
  const { win, goal: goalName, isGuess } = findWinRule(findings.program, findings.outcomes, lair.name);
  const goal = rooms.findIndex(({ name }) => foldText(name) === foldText(goalName ?? ''));
  const ruled: World = { ...world, win, ...(win === 'reach' && { goal }) };
  if (
    (win === 'reach' && goal < 0) ||
    (whyUnwinnable(ruled).length > 0 && whyUnwinnable(world).length === 0)
  ) {
    const rule = goalName === undefined ? quote(win) : `to reach ${quote(goalName)}`;
    const message = `the code's rule for winning, ${rule}, cannot be met on this map, so it is ${quote(world.win)}`;
    report?.warn(`${message}; --win names another`, 0);
    return world;
  }
  if (isGuess && whyUnwinnable(ruled).length === 0) {
    const answers = sortBy(RULE_ANSWERS, [({ value }) => Number(value !== win)]);
    report?.questions.push({ option: 'win', text: 'How is the game won?', answers });
    report?.warn(
      `the rule for winning is not clear, and is taken to be ${quote(win)}; --win names another`,
      0,
    );
  }
  return ruled;
}

/** A lock that would leave the world unwinnable has probably been misread, and so is left out. */
function withLocks(unlocked: World, locks: readonly Lock[]): { world: World; lockedRooms: string[] } {
  let world = unlocked;
  const lockedRooms: string[] = [];
  for (const [index, lock] of locks.entries()) {
    const locked = index < MAX_LOCKS ? withLock(world, lock) : undefined;
    if (locked && whyUnwinnable(locked).length === 0) world = locked;
    else lockedRooms.push(lock.room);
  }
  return { world, lockedRooms };
}
