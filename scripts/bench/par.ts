// How long working out par can keep anything else waiting. Keys, frames and a server's other players all wait on the
// one event loop, so its longest delay bounds theirs.
import { once } from 'node:events';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Worker } from 'node:worker_threads';
import { hasDaily } from '../../source/extras/daily.ts';
import { GAMES } from '../../source/games/registry.ts';
import { Pars } from '../../source/lobby/par.ts';
import { report } from './measure.ts';

const DAYS = ['2027-01-01', '2027-01-02', '2027-01-03'];

export async function benchPar(): Promise<void> {
  const game = GAMES.find(hasDaily);
  if (!game) throw new Error('no game has a daily dungeon');
  const pars = new Pars(async (workerData) => {
    const [run] = await once(new Worker('./dist/par-worker.mjs', { workerData }), 'message');
    return run;
  });
  const delay = monitorEventLoopDelay({ resolution: 1 });
  const started = performance.now();
  delay.enable();
  for (const day of DAYS) await pars.of(game, day, day);
  delay.disable();
  report("a day's par", (performance.now() - started) / DAYS.length / 1000, 's');
  report('  other work waits meanwhile, 99th percentile', delay.percentile(99) / 1e6, 'ms', 10);
  report('  longest', delay.max / 1e6, 'ms', 50);
}
