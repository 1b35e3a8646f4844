// Where and how a program's game ends, which tells the villain's room and the rule for winning.

import type { SyntaxNode } from '@lezer/common';
import { wayNamed } from '../../../rules/ways.ts';
import type { World } from '../../../rules/world.ts';
import { type Field, fieldsOf, textOf } from '../literal.ts';
import { type Evidence, evidenceOf } from '../source.ts';
import type { Program } from './conditions.ts';
import type { PythonFile } from './file.ts';
import { EXIT_CALL } from './flow.ts';
import { isOptional, type ToldText } from './passages.ts';
import {
  ELSEWHERE,
  isSpecial,
  overlap,
  type Situations,
  unionOf,
  WITH_EVERYTHING,
  WITH_ITEMS_MISSING,
} from './situations.ts';
import { branchesAround, enclosing, statementOf } from './syntax-tree.ts';

/** `Game over`, `You lose`, `You have been captured`, `Better luck next time` */
export const LOSING_WORDS =
  /game[ _]?over|\blos[et]\b|\bloss\b|losing|\bdied?\b|\bdead\b|death|eaten|killed|nom nom|(been|were|are) (defeated|caught|captured)|\bfail|perish|better luck|too (bad|late)|oh no/i;
/** `Congratulations`, `You won`, `Victory`, but nothing that could be advice on how to win. */
export const HAS_WON = /congrat|\byou('ve| have)? (w[io]n|defeated)\b|victor(y|ious)/i;

/** The special moments of a program's game. */
export interface Outcomes {
  /** When play stops, other than by giving up. */
  readonly ends: Situations;
  /** When the player is told that they have won. */
  readonly wins: Situations;
  /** When they are told that they have lost. */
  readonly losses: Situations;
  /** When what they are told hangs on a test that cannot be read. */
  readonly choices: Situations;
  /** When each thing happens that ordinary play never sees. */
  readonly moments: readonly Situations[];
  /** For each room where the inventory is counted on the way out, the room beyond. */
  readonly doorways: ReadonlyMap<string, string>;
}

export function outcomesOf(
  program: Program,
  roomTable: readonly Field[],
  passages: readonly ToldText[],
): Outcomes {
  const { file, flow } = program;
  const calls = file.nodesOfType('CallExpression');
  const stops = [
    ...calls.filter((call) => EXIT_CALL.test(file.sourceOf(call))),
    ...file.nodesOfType('ReturnStatement').filter((node) => enclosing(node, 'WhileStatement')),
  ];
  const endings = [
    ...stops.map((node) => flow.when(node)),
    ...file.nodesOfType('WhileStatement').flatMap((loop) => flow.exitsOf(loop)),
  ].filter(isSpecial);
  const special = passages.filter(({ when }) => isSpecial(when));
  const whenSaid = (words: RegExp): Situations =>
    unionOf(special.filter(({ lines }) => lines.some((line) => words.test(line))).map(({ when }) => when));
  const actions = [...calls, ...file.returnedValues].map((node) => flow.when(node)).filter(isSpecial);
  return {
    ends: unionOf(endings),
    wins: whenSaid(HAS_WON),
    doorways: findDoorways(program, roomTable),
    losses: whenSaid(LOSING_WORDS),
    choices: unionOf(special.filter((passage) => isOptional(passage, program)).map(({ when }) => when)),
    moments: [...new Set([...endings, ...actions, ...special.map(({ when }) => when)])],
  };
}

/** Whether something happens in a room only with everything in hand, or only with items missing. */
const happensOnly = (room: Situations, holding: Situations, { moments }: Outcomes): boolean =>
  moments.some((when) => overlap(when, room & holding) && !overlap(when, ELSEWHERE | (room & ~holding)));

export function evidenceFromOutcomes({ file, flow, places }: Program, outcomes: Outcomes): Evidence[] {
  const { ends, wins, losses, moments, doorways } = outcomes;
  const truths = file.nodesOfType('BinaryExpression').map((test) => flow.truthOf(test));
  const tested = [...moments, ...truths.flatMap(({ yes, no }) => [yes, no])];
  const singledOut = unionOf(tested.filter((when) => !overlap(when, ELSEWHERE)));
  return places.roomNames.flatMap((name) => {
    const here = places.at(name);
    const unprepared = here & WITH_ITEMS_MISSING;
    // A guard lets a prepared player by, and a goal waits for one. Only the villain ends the game for anyone.
    const endsForAnyone = overlap(ends, unprepared) && overlap(ends | wins, here & WITH_EVERYTHING);
    const isWonOrLost = overlap(losses, unprepared) && overlap(wins, here) && !overlap(wins, ELSEWHERE);
    const countsItems = [WITH_EVERYTHING, WITH_ITEMS_MISSING].some((each) =>
      happensOnly(here, each, outcomes),
    );
    const signs = [
      ['playEnds', endsForAnyone || isWonOrLost, 'the game ends there'],
      ['playerLoses', overlap(losses, unprepared), 'its text speaks of losing'],
      ['hint', countsItems, 'the items are counted there'],
      ['hint', overlap(singledOut, here), 'the code tests for it'],
    ] as const;
    const subject = doorways.get(name) ?? name;
    return signs.flatMap(([kind, isShown, reason]) => (isShown ? evidenceOf(kind, subject, reason) : []));
  });
}

interface WinRule {
  readonly win: World['win'];
  /** The name of the room to reach. */
  readonly goal?: string;
  readonly isGuess?: true;
}

/** The first of these signs that the program shows decides. */
export function findWinRule({ places }: Program, outcomes: Outcomes, villainRoom: string): WinRule {
  const { ends, wins, losses, choices, doorways } = outcomes;
  const lair = places.at(villainRoom);
  const onLastItem = ELSEWHERE & WITH_EVERYTHING;
  const isWonIn = (room: Situations): boolean => overlap(wins, room) && !overlap(wins, onLastItem);
  const hasFinalFight = happensOnly(lair, WITH_EVERYTHING, outcomes) || isWonIn(lair);

  if (overlap(ends, onLastItem) && (overlap(wins, onLastItem) || !hasFinalFight)) return { win: 'collect' };
  if (hasFinalFight || [...doorways.values()].includes(villainRoom)) return { win: 'confront' };

  const [goal, another] = places.roomNames.filter((name) => {
    const room = places.at(name);
    return (
      happensOnly(room, WITH_EVERYTHING, outcomes) && (isWonIn(room) || overlap(ends, room & WITH_EVERYTHING))
    );
  });
  if (goal !== undefined && another === undefined && places.at(goal) !== lair) return { win: 'reach', goal };
  if (overlap(wins, onLastItem)) return { win: 'collect' };

  const mayBeFight =
    overlap(choices, lair) ||
    happensOnly(lair, WITH_ITEMS_MISSING, outcomes) ||
    (overlap(ends, lair) && !overlap(losses, lair));
  return { win: mayBeFight ? 'confront' : 'collect', isGuess: true };
}

// Some programs hold their final fight at the door, before they move the player:
//
//   if room == 'Stair' and move == 'North' and len(bag) == 6:
//
// What seems to happen in the Stair then belongs to the room north of it.

const MAX_TESTS = 50;

/** The direction that these conditions test for, if there is just one. */
export function wayTestedBy(tests: readonly SyntaxNode[], file: PythonFile): string | undefined {
  const words = tests.flatMap((test) => file.stringsIn(test));
  const [way, another] = new Set(words.flatMap((word) => wayNamed(word) ?? []));
  return another === undefined ? way : undefined;
}

function findDoorways(
  { file, flow, inventory, places }: Program,
  roomTable: readonly Field[],
): Map<string, string> {
  const doorways = new Map<string, string>();
  const counts = file.callsTo('len').filter((call) => inventory.isIn(call));
  for (const count of counts.slice(0, MAX_TESTS)) {
    // The count is in a condition, so the body that it guards comes next.
    const body = statementOf(count)
      .getChildren('Body')
      .find(({ from }) => from >= count.to);
    if (!body?.firstChild || !isSpecial(flow.when(body))) continue;
    // A direction that is tested before the room is the one that the player came by.
    const inRoom = branchesAround(body.firstChild).filter((branch) => isSpecial(flow.when(branch.body)));
    const tests = inRoom.flatMap(({ test }) => test ?? []);
    const way = wayTestedBy(tests, file);
    const room = roomTable.find(({ key }) => overlap(flow.when(body), places.at(key)));
    const beyond = textOf(fieldsOf(room?.value).find(({ key }) => wayNamed(key) === way)?.value);
    if (way && room && beyond) doorways.set(room.key, beyond);
  }
  return doorways;
}
