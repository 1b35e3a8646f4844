// The descent's section of the benchmark.

import { range } from 'es-toolkit';
import type { Advisor } from '../../source/engine/arena.ts';
import { randomFor } from '../../source/engine/random.ts';
import { DIRECTIONS } from '../../source/engine/space.ts';
import { atSeat } from '../../source/engine/viewer.ts';
import { finish } from '../../source/engine/work.ts';
import { LEVELS } from '../../source/extras/puzzles.ts';
import { PILOTS } from '../../source/games/descent/ai/pilots.ts';
import { descent } from '../../source/games/descent/game.ts';
import type { DescentState } from '../../source/games/descent/play/state.ts';
import { deal } from '../../source/games/descent/puzzles/dealer.ts';
import { type DescentKnowledge, know } from '../../source/games/descent/view/knowledge.ts';
import { median, report, timeCommand, timed } from './measure.ts';
import { ARROWS, GameProcess } from './terminal.ts';

interface Decision {
  readonly command: string;
  readonly round: number;
  readonly ms: number;
}

/** A pilot's commands from the start of a run, for as long as `goesOn` holds of the states that they lead to. */
function fly(
  seed: string,
  advise: Advisor<DescentKnowledge>,
  goesOn: (state: DescentState) => boolean,
): Decision[] {
  const decisions: Decision[] = [];
  let state = descent.rules.start({ name: 'Benchmark', isDaily: false }, { seed });
  for (;;) {
    let command = '';
    const ms = timed(() => {
      command = advise(know(state, atSeat(0)), randomFor(seed, 'pilot', state.turns, 0)).command;
    });
    const round = state.turns;
    state = descent.rules.act(state, 0, command).state;
    if (!goesOn(state)) return decisions;
    decisions.push({ command, round, ms });
  }
}

/** The keys that walk a seed's first floor. They stop short of a hit, before which the screen would ask. */
export function stepsFor(seed: string): { key: string; round: number }[] {
  const walk = fly(seed, PILOTS.novice, ({ shrine, damage }) => !shrine && Object.keys(damage).length === 0);
  return walk.map(({ command, round }) => {
    const direction = DIRECTIONS.find((each) => command === `MOVE ${each}`);
    return { key: direction ? ARROWS[direction] : ' ', round };
  });
}

export const keysFor = (seed: string): string[] => stepsFor(seed).map(({ key }) => key);

export async function benchDescent(): Promise<void> {
  report('100 runs by the expert', timeCommand('arena', 'descent', '--games', '100') / 1000, 's', 60);

  const hints = range(1, 6).flatMap((seed) => fly(`${seed}`, PILOTS.expert, ({ ending }) => !ending));
  const hintTimes = hints.map(({ ms }) => ms);
  report('a hint, median over five whole runs', median(hintTimes), 'ms');
  report('  slowest', Math.max(...hintTimes), 'ms', 50);

  for (const level of LEVELS) {
    const deals = range(100).map((seed) => timed(() => finish(deal('Benchmark', `${seed}`, level))));
    report(`dealing a puzzle, ${level}, median of 100`, median(deals), 'ms', 200);
    report('  slowest', Math.max(...deals), 'ms', 2000);
  }

  const times = [];
  const crawlerTimes = [];
  for (const seed of ['1', '2']) {
    const game = new GameProcess(['play', 'descent', '--seed', seed, '--lessons', 'off']);
    const crawler = new GameProcess(['play', 'crawler', '--names', 'A', '--seed', '3', '--bots', '0']);
    // They take turns, so that a change in the machine's speed falls on both.
    for (const [press, key] of keysFor(seed).entries()) {
      times.push(await game.timeKey(key));
      crawlerTimes.push(await crawler.timeKey(press % 2 === 0 ? ARROWS.E : ARROWS.W));
    }
    await Promise.all([game.close(), crawler.close()]);
  }
  report('key to frame, descent', median(times), 'ms');
  report('  against the crawler', median(times) / median(crawlerTimes), '×', 1.5);
}
