// The tiny rooms that teach a first run. Each is drawn so that its exit cannot be reached without doing what it
// teaches, and so that nothing needed can be lost. Whoever falls in one begins it again.
import { memoize } from 'es-toolkit';
import { itemAt } from '../../../util/lists.ts';
import shove from './lessons/1-shove.floor';
import marks from './lessons/2-marks.floor';
import leap from './lessons/3-leap.floor';
import kegs from './lessons/4-kegs.floor';
import gold from './lessons/5-gold.floor';
import { type FloorWorld, readOwnFloor } from './reader.ts';

const FILES = [shove, marks, leap, kegs, gold];

export const LESSON_COUNT = FILES.length;

export const lessonAt: (index: number) => FloorWorld = memoize((index: number) =>
  readOwnFloor(itemAt(FILES, index)),
);

/** What is said at the shrine that ends the lessons. */
export const SHRINE_LESSON =
  'Spend gold if you like: this shrine is only practice. Then choose a stair. Each shows the goal of its floor, a feat for points and a prize.';
