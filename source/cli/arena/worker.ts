// A worker thread of the arena. It is bundled as a file of its own: see runBatch.
import { parentPort, workerData } from 'node:worker_threads';
import { playShare } from './batch.ts';

playShare(workerData.batch, workerData.counters, (fixture, result) =>
  parentPort?.postMessage({ fixture, result }),
);
