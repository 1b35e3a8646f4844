// Step 1 of reading a learner's Python game. The program is never run, so all of this is inference:
//
//   parse it              file.ts, by way of simplify.ts, parse.ts and evaluate.ts
//   find the rooms        room-table.ts, item-slots.ts
//   find the start        settings.ts
//   follow its logic      flow.ts tells when each line can run, and passages.ts what is printed then
//   find the villain      settings.ts, comparisons.ts, outcomes.ts and comments.ts each gather evidence
//   find the title        opening.ts
//
// complete.ts adds the rest once the villain is settled: the rule for winning, endings, descriptions and locks.

import { sortBy } from 'es-toolkit';
import { FILE_START, ReadError } from '../../../../../engine/problem.ts';
import { foldText } from '../../../../../util/text.ts';
import type { PositionAt } from '../reporter.ts';
import type { WorldSource } from '../source.ts';
import { evidenceFromComments } from './comments.ts';
import { evidenceFromComparisons } from './comparisons.ts';
import { completeWorld } from './complete.ts';
import { holdsProse, onlyDescribesItems } from './descriptions.ts';
import { PythonFile } from './file.ts';
import { Flow } from './flow.ts';
import { withItemsInSlots } from './item-slots.ts';
import { isLockTable } from './locks.ts';
import { findTitle, openingLinesIn } from './opening.ts';
import { evidenceFromOutcomes, outcomesOf } from './outcomes.ts';
import { passagesIn } from './passages.ts';
import { Places } from './places.ts';
import { printedLinesIn } from './printed-text.ts';
import { findRoomTable, findSideTables } from './room-table.ts';
import { evidenceFromSettings, findStart, findVillainName, settingsIn } from './settings.ts';

export function extractFromPython(text: string, positionAt: PositionAt): WorldSource {
  const file = new PythonFile(text, positionAt);
  const roomTable = findRoomTable(file);
  if (!roomTable) {
    throw new ReadError(
      "there is no dictionary of rooms, such as rooms = {'Hall': {'North': 'Attic'}, ...}",
      FILE_START,
    );
  }

  const roomNames = new Set(roomTable.map(({ key }) => foldText(key)));
  const isRoom = (name: string): boolean => roomNames.has(foldText(name));
  const settings = settingsIn(file);
  const start = findStart(file, settings, isRoom);

  const sideTables = findSideTables(file, roomTable);
  const contentTables = sideTables.filter(
    (table) => !isLockTable(table, roomTable) && !onlyDescribesItems(table),
  );
  const program = new Flow(file, new Places(roomTable, contentTables));
  const passages = passagesIn(program);
  const outcomes = outcomesOf(program, roomTable, passages);
  const printedLines = printedLinesIn(file);
  const opening = openingLinesIn(file, passages);
  const findings = { program, roomTable, sideTables, passages, outcomes, printedLines, opening };
  return {
    roomTable: withItemsInSlots(roomTable, start?.text, program),
    // The first that could hold the items is taken to, and a table of names is likelier than one of captions.
    sideTables: sortBy(contentTables, [(table) => Number(holdsProse(table))]),
    villainEvidence: [
      ...evidenceFromSettings(settings),
      ...evidenceFromComparisons(file, roomTable),
      ...evidenceFromOutcomes(program, outcomes),
      ...evidenceFromComments(file, roomTable),
    ],
    printedLines,
    strict: false,
    title: findTitle(printedLines, opening),
    start,
    villainName: findVillainName(settings, isRoom),
    complete: (world, isWinRuleGiven, report) => completeWorld(world, findings, isWinRuleGiven, report),
  };
}
