// Once the rooms and the villain are settled, adds what the program's code and text say of the game.

import { foldText, formatList, quote } from '../../../../../util/text.ts';
import type { World } from '../../../rules/world.ts';
import { VILLAIN_WORD } from '../evidence.ts';
import type { Field } from '../literal.ts';
import type { Reporter } from '../reporter.ts';
import type { SideTable } from '../source.ts';
import { whyUnwinnable } from '../validation.ts';
import type { Program } from './conditions.ts';
import { withDescriptions } from './descriptions.ts';
import { findEndings } from './endings.ts';
import { whatIsLeftOut } from './left-out.ts';
import { type Lock, locksInCode, locksInTables, withLock } from './locks.ts';
import { findIntro } from './opening.ts';
import { findWinRule, type Outcomes } from './outcomes.ts';
import type { Passage } from './passages.ts';
import { isProperName, villainNameIn } from './printed-text.ts';

/** The `Pike` of `The Pike's Pool`. */
const OWNER = /^(?:the )?(.+?)['’]s \w/i;

/** Each lock is proved passable before it is kept, which takes a search of the world. */
const MAX_LOCKS = 30;

/** All that has been found in a program. */
export interface Findings {
  readonly program: Program;
  readonly roomTable: readonly Field[];
  readonly sideTables: readonly SideTable[];
  readonly passages: readonly Passage[];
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
  const { program, passages, outcomes, roomTable, sideTables, opening } = findings;
  const named = withVillainName(draft, findings);
  const asWritten = withWinRule(named, findings, isWinRuleGiven ? undefined : report);
  // The author's endings are found by the author's rule, whichever is played.
  const endings = findEndings(asWritten, program, passages, outcomes);
  const keepsRule = !isWinRuleGiven || asWritten.win === draft.win;
  const intro = findIntro(opening, draft.title);

  const described = withDescriptions(keepsRule ? asWritten : named, program, findings, passages);
  const locks = [...locksInTables(roomTable, sideTables), ...locksInCode(program, passages, outcomes)];
  // A list of what the villain's room requires is the final fight, and not a door.
  const lair = draft.rooms[draft.villain?.room ?? -1]?.name;
  const isFight = locks.filter(({ room }) => room === lair).length > 1;
  const doors = locks.filter(({ room }) => program.places.isRoom(room) && !(isFight && room === lair));
  const { world, lockedRooms } = withLocks(described, doors);

  const leftOut = whatIsLeftOut(world, program, { passages, outcomes, lockedRooms });
  if (leftOut.length > 0)
    report.warn(`the program is never run, so this is not carried over: ${formatList(leftOut, 'and')}`, 0);
  return { ...world, fitsArticles: true, ...(intro && { intro }), ...(endings && { endings }) };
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
    villain: { ...villain, name, ...(isProperName(name, printedLines) && { proper: true }) },
  };
}

function withWinRule(world: World, findings: Findings, report: Reporter | undefined): World {
  const { rooms, villain } = world;
  const lair = rooms[villain?.room ?? -1];
  if (!lair) return world;
  const { win, goal: goalName, reason } = findWinRule(findings.program, findings.outcomes, lair.name);
  const goal = rooms.findIndex(({ name }) => foldText(name) === foldText(goalName ?? ''));
  const ruled: World = { ...world, win, ...(win === 'reach' && { goal }) };
  const rule = goalName === undefined ? quote(win) : `to reach ${quote(goalName)}`;
  const isImpossible =
    (win === 'reach' && goal < 0) || (whyUnwinnable(ruled).length > 0 && whyUnwinnable(world).length === 0);
  const message = isImpossible
    ? `the code's rule for winning, ${rule}, cannot be met on this map, so it is ${quote(world.win)}`
    : `the rule for winning is taken to be ${rule}, as ${reason}`;
  report?.warn(`${message}; --win names another`, 0);
  return isImpossible ? world : ruled;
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
