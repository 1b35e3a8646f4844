// The images' section of the benchmark: the same floors of the descent in text cells, by kitty's protocol and by sixel.
import { groupBy, sumBy } from 'es-toolkit';
import { stepsFor } from './descent.ts';
import { median, report } from './measure.ts';
import { GameProcess, type TerminalKind } from './terminal.ts';

const KILOBYTE = 1024;
const SEEDS = ['1', '2', '3'];
const KINDS: readonly TerminalKind[] = ['text', 'kitty', 'sixel'];
const ROUND_LIMITS_KB = { kitty: 8, sixel: 40 } as const;

interface Cost {
  readonly kind: TerminalKind;
  /** The seed and the round. It is left out for all that comes before the first key. */
  readonly round?: string;
  readonly ms: number;
  /** Up to the end of its animations. */
  readonly bytes: number;
}

async function costsOf(seed: string): Promise<Cost[]> {
  const args = ['play', 'descent', '--seed', seed, '--lessons', 'off'];
  const costs: Cost[] = [];
  const games = new Map<TerminalKind, GameProcess>();
  for (const kind of KINDS) {
    const game = new GameProcess(args, 80, 24, kind);
    games.set(kind, game);
    costs.push({
      kind,
      ms: await (kind === 'text' ? game.started : game.firstImage),
      bytes: await game.bytesUntilSettled(),
    });
  }
  // They take turns, so that a change in the machine's speed falls on all.
  for (const { key, round } of stepsFor(seed)) {
    for (const [kind, game] of games) {
      const { ms } = await game.press(key);
      costs.push({ kind, round: `${seed} ${round}`, ms, bytes: await game.bytesUntilSettled() });
    }
  }
  await Promise.all([...games.values()].map((game) => game.close()));
  return costs;
}

export async function benchImages(): Promise<void> {
  const costs: Cost[] = [];
  for (const seed of SEEDS) costs.push(...(await costsOf(seed)));
  const keysOf = (kind: TerminalKind): Cost[] => costs.filter((cost) => cost.kind === kind && cost.round);
  const medianMs = (some: readonly Cost[]): number => median(some.map(({ ms }) => ms));

  for (const kind of KINDS) {
    const starts = costs.filter((cost) => cost.kind === kind && !cost.round);
    const rounds = Object.values(groupBy(keysOf(kind), ({ round = '' }) => round));
    const roundBytes = median(rounds.map((keys) => sumBy(keys, ({ bytes }) => bytes)));
    const hasImages = kind !== 'text';
    report(`${kind}: start-up, to the first ${hasImages ? 'image' : 'frame'}`, medianMs(starts), 'ms');
    const floorBytes = Math.max(...starts.map(({ bytes }) => bytes));
    report('  the first floor, largest of three', floorBytes / KILOBYTE, 'KB', 100);
    report('  a round, median', roundBytes / KILOBYTE, 'KB', hasImages ? ROUND_LIMITS_KB[kind] : undefined);
    report('  key to frame', medianMs(keysOf(kind)), 'ms');
    if (hasImages)
      report('  against text cells', medianMs(keysOf(kind)) / medianMs(keysOf('text')), '×', 1.5);
  }
}
