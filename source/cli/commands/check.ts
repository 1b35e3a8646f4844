// dod check: says whether each map is valid, and how it is won.

import type { Game } from '../../engine/game.ts';
import type { MapReport } from '../../engine/maps.ts';
import { type Options, parseOptions } from '../../engine/options.ts';
import { formatProblem, isError, type Problem } from '../../engine/problem.ts';
import { LAYOUTS } from '../../games/layouts.ts';
import { GAMES } from '../../games/registry.ts';
import { filledLines } from '../../parsing/lines.ts';
import type { MapReading } from '../../storage/maps.ts';
import { encodingOf, fitToCharset } from '../../terminal/render/charset.ts';
import { widthOf, wrap } from '../../terminal/render/glyphs.ts';
import { capabilitiesOf } from '../../terminal/terminal.ts';
import { rendererOf } from '../../ui/layouts.ts';
import { printScene } from '../../ui/map/print.ts';
import { paletteFor } from '../../ui/palettes.ts';
import { asciiJson, escapeControls, plural } from '../../util/text.ts';
import type { Arguments } from '../arguments.ts';
import { drained, outliveReader, print, printError, stdout } from '../stdio.ts';
import { mapOpener } from '../typed-paths.ts';
import { themeOf, userStore } from '../user-store.ts';

const LARGEST_DRAWING = 2_000_000;
const EXCERPT_REACH = 36;
const MOST_STEPS_SHOWN = 200;

/** The problem's line with a caret under its place. */
function excerpt(lines: ReadonlyMap<number, string>, { line, column = 1 }: Problem): string[] {
  const text = line === undefined ? undefined : lines.get(line);
  if (!text) return [];
  const from = Math.max(0, column - 1 - EXCERPT_REACH);
  const gutter = `${String(line).padStart(5)} | `;
  const indent = ' '.repeat(widthOf(escapeControls(text.slice(from, column - 1))));
  return [gutter + text.slice(from, from + 2 * EXCERPT_REACH), `${'| '.padStart(gutter.length)}${indent}^`];
}

/** The lines that have problems, by number. The file may have millions more. */
function linesAt(problems: readonly Problem[], text: string): Map<number, string> {
  const wanted = new Set(problems.flatMap(({ line }) => line ?? []));
  const lines = new Map<number, string>();
  for (const line of filledLines(text)) {
    if (lines.size === wanted.size) break;
    if (wanted.has(line.number)) lines.set(line.number, line.text);
  }
  return lines;
}

/** "MOVE E x3, PICKUP" */
function condensed(commands: readonly string[]): string {
  const runs: { command: string; times: number }[] = [];
  for (const command of commands) {
    const last = runs.at(-1);
    if (last?.command === command) last.times++;
    else runs.push({ command, times: 1 });
  }
  const shown = runs
    .slice(0, MOST_STEPS_SHOWN)
    .map(({ command, times }) => (times > 1 ? `${command} x${times}` : command));
  return shown.join(', ') + (runs.length > shown.length ? ', ... (--json has it all)' : '');
}

function printReport(
  path: string,
  { game, file, problems }: MapReading,
  report: MapReport | undefined,
  args: Arguments,
): void {
  const { isTTY, columns } = process.stdout;
  const terminal = capabilitiesOf(process.env);
  const charset = isTTY ? terminal.charset : 'unicode';
  const depth = isTTY && !args.switches.has('plain') ? terminal.colours : 'none';
  const palette = paletteFor(isTTY || args.flags.theme ? themeOf(args) : 'ascii', depth, charset);
  if (report) print([`${path}: ${report.name} (${game?.id})`]);
  const renderer = rendererOf(game && LAYOUTS[game.id]);
  let area = 0;
  for (const { title, scene } of report?.drawings() ?? []) {
    area += scene.width * scene.height;
    if (area > LARGEST_DRAWING) {
      print(['', title ? `(${title} and any after it are too large to draw)` : '(too large to draw)']);
      break;
    }
    print(title ? ['', title] : ['']);
    const drawing = printScene(scene, renderer, (isTTY && columns) || undefined, palette, depth).join('\n');
    stdout.write(`${fitToCharset(drawing, charset)}\n`, encodingOf(charset));
  }
  if (report)
    print([
      '',
      ...Object.entries(report.facts ?? {}).map(([name, value]) => `${name}: ${[value].flat().join(', ')}`),
    ]);

  const lines = linesAt(problems, file?.text ?? '');
  for (const problem of problems) {
    printError([formatProblem(path, problem)]);
    print(excerpt(lines, problem));
  }
  const errors = problems.filter(isError).length;
  if (errors > 0 || !report) {
    if (file) print([`${path} cannot be played: ${plural(errors, 'error')}.`]);
    return;
  }
  if (report.solution.length === 0) {
    print([`${path} can be played, but it is not proved that it can be won.`]);
    return;
  }
  const quality = report.optimal ? 'The shortest win' : 'A win, not proved the shortest,';
  print([
    `OK. ${quality} takes ${plural(report.solution.length, 'command')}:`,
    ...wrap(condensed(report.solution), (columns || 80) - 2).map((row) => `  ${row}`),
  ]);
}

/** One run may check files of several games, so each takes only the flags that it knows. */
const optionsFor = ({ flags }: Arguments, { options }: Game): Options =>
  parseOptions(Object.fromEntries(Object.entries(options.specs).filter(([, spec]) => spec.reads)), flags);

export async function run(args: Arguments): Promise<number> {
  // A bad flag is refused before any file is read.
  themeOf(args);
  for (const game of GAMES) optionsFor(args, game);
  const store = userStore();
  outliveReader();
  let status = 0;
  for (const [index, path] of args.operands.entries()) {
    const reading = await store.maps.read({
      name: path,
      open: mapOpener(store),
      optionsFor: (game) => optionsFor(args, game),
    });
    const { game, world } = reading;
    const report = world === undefined ? undefined : game?.maps.format.report(world, args.flags.seed ?? '1');
    const problems = [...reading.problems, ...(report?.problems ?? [])];
    const ok = !problems.some(isError);
    if (!ok) status = 1;
    if (args.switches.has('json')) {
      const [solution, optimal] = ok && report ? [report.solution, report.optimal] : [[], false];
      print([
        asciiJson({
          file: path,
          game: game?.id ?? null,
          ok,
          name: report?.name ?? null,
          problems,
          solution,
          optimal,
          ...report?.facts,
          ...report?.details,
        }),
      ]);
    } else {
      if (index > 0) print(['']);
      printReport(path, { ...reading, problems }, report, args);
    }
    await drained();
  }
  return status;
}
