import { parentPort, workerData } from 'node:worker_threads';
import { playShare } from './arena-batch.ts';

playShare(workerData.card, workerData.taken, (index, bout) => parentPort?.postMessage({ index, bout }));
