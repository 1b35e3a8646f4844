// The flags of dod export: which part of a recording, and on what size of screen.
import { parseCount } from '../engine/options.ts';
import { UserError, usageError } from '../engine/problem.ts';
import type { Range } from '../export/film.tsx';
import type { Format } from '../export/format.ts';
import type { Recording } from '../recording/recording.ts';
import type { Size } from '../terminal/terminal.ts';
import { SMALLEST_SCREEN } from '../ui/components/page.tsx';
import { formatNumber, plural, quote } from '../util/text.ts';
import type { Arguments } from './arguments.ts';

const DEFAULT_SCREEN: Size = { columns: 80, rows: 24 };
const LARGEST_SCREEN: Size = { columns: 300, rows: 100 };

const formatSize = ({ columns, rows }: Size): string => `${columns}x${rows}`;
const areaOf = ({ columns, rows }: Size): number => columns * rows;
const fitsIn = (inner: Size, outer: Size): boolean =>
  inner.columns <= outer.columns && inner.rows <= outer.rows;

export function parseSize(text = formatSize(DEFAULT_SCREEN)): Size {
  const [, columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text.trim()) ?? [];
  const size = { columns: Number(columns), rows: Number(rows) };
  if (fitsIn(SMALLEST_SCREEN, size) && fitsIn(size, LARGEST_SCREEN)) return size;
  const allowed = `from ${formatSize(SMALLEST_SCREEN)} to ${formatSize(LARGEST_SCREEN)}`;
  throw usageError(`--size takes COLUMNSxROWS, ${allowed}, not ${quote(text)}`);
}

/** The positions that `--turn`, or `--from` and `--to`, ask for. */
export function rangeOf(flags: Arguments['flags'], recording: Recording): Range {
  const { totalTurns, length } = recording;

  function positionOf(flag: 'turn' | 'from' | 'to'): number | undefined {
    const text = flags[flag];
    if (text === undefined) return undefined;
    const turn = parseCount(flag, text, 0, totalTurns);
    // What ends a game, such as giving up, may come after its last whole turn.
    if (flag === 'to' && turn === totalTurns) return length;
    const position = recording.positionAfterTurn(turn);
    if (position === undefined) throw usageError(`--${flag}: this recording skips turn ${turn}`);
    return position;
  }

  const still = positionOf('turn');
  const from = still ?? positionOf('from') ?? 0;
  const to = still ?? positionOf('to') ?? length;
  if (from > to) throw usageError(`--from ${flags.from} comes after --to ${flags.to}`);
  return { from, to };
}

/** Refuses, before anything is drawn, an export that would be too large to make or to open. */
export function checkLength({ from, to }: Range, size: Size, { name, maxMoves }: Format): void {
  const limit = Math.floor(maxMoves * Math.min(1, areaOf(DEFAULT_SCREEN) / areaOf(size)));
  if (to - from <= limit) return;
  throw new UserError(
    `dod: ${plural(to - from, 'move')} are over the limit of ${formatNumber(limit)} for ${name} at ${formatSize(size)}; choose a part with --from and --to`,
  );
}
