import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Expert } from '../lobby/par.ts';

/** Has the expert play on a thread of its own, which ends with its run. */
export const askExpert: Expert = async (request) => {
  const worker = new Worker(new URL('par-worker.mjs', import.meta.url), { workerData: request });
  const [run] = await once(worker, 'message');
  return run;
};
