// The thread on which the expert plays a day's dungeon. It is bundled as a file of its own: see askExpert.

import { parentPort, workerData } from 'node:worker_threads';
import { GAMES } from '../games/registry.ts';
import { recordRun } from '../lobby/par.ts';

parentPort?.postMessage(recordRun(GAMES, workerData));
