// Step 1 of reading a learner's Python game. The program is never run, so all of this is inference:
//
//   parse it            file.ts, by way of simplify.ts, parse.ts and evaluate.ts
//   find the rooms      room-table.ts
//   find the start      settings.ts
//   find the villain    settings.ts, comparisons.ts and comments.ts each gather evidence
//   find the title      printed-text.ts

import { FILE_START, ReadError } from '../../../../../engine/problem.ts';
import { foldText } from '../../../../../util/text.ts';
import type { PositionAt } from '../reporter.ts';
import type { WorldSource } from '../source.ts';
import { evidenceFromComments } from './comments.ts';
import { evidenceFromComparisons } from './comparisons.ts';
import { PythonFile } from './file.ts';
import { findTitle, printedLinesIn } from './printed-text.ts';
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
  const printedLines = printedLinesIn(file);
  const settings = settingsIn(file);
  return {
    roomTable,
    sideTables: findSideTables(file, roomTable),
    villainEvidence: [
      ...evidenceFromSettings(settings),
      ...evidenceFromComparisons(file, roomTable),
      ...evidenceFromComments(file, roomTable),
    ],
    printedLines,
    strict: false,
    title: findTitle(printedLines),
    start: findStart(settings, isRoom),
    villainName: findVillainName(settings, isRoom),
  };
}
