// Sets one passage of the log in rows: its turn, who acted and what they typed, and then its lines.
import type { Line, Passage, Tone } from '../../match/story/log.ts';
import { truncate, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import type { Style } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import { lineWidth, type StyledLine } from '../styled-line.ts';

export interface LogFormat {
  readonly width: number;
  readonly palette: Palette;
  /** The symbol of each seat. */
  readonly tokens: readonly string[];
}

const TURN_WIDTH = 4;
/** Replies start in one column, so that what LOOK draws lines up. */
const COMMAND_WIDTH = 14;
/** A narrower log cannot spare the columns for turns and commands. */
const MIN_WIDTH_FOR_COLUMNS = 60;
const MOST_LINES = 40;
/** "You step east." ends like a sentence. A row of LOOK's picture, such as "#..G.", does not. */
const SENTENCE_END = /[a-z][.!?]$/;

export function styleOf(tone: Tone, isNews: boolean, palette: Palette): Style {
  if (tone === 'bad') return { ...palette.danger, bold: isNews };
  if (tone === 'new') return { ...palette.roles.ally, bold: isNews };
  if (tone === 'good') return { ...palette.accent, bold: isNews };
  return isNews ? palette.text : palette.dim;
}

/** Sentences share a row while they fit on it whole. Any other line has rows of its own. */
function flow(lines: readonly Line[], width: number, style: (tone: Tone) => Style): StyledLine[] {
  const rows: StyledLine[] = [];
  let followsSentence = false;
  for (const { text, tone } of lines) {
    const isSentence = tone !== 'new' && SENTENCE_END.test(text);
    const last = rows.at(-1);
    if (last && followsSentence && isSentence && lineWidth(last) + 1 + widthOf(text) <= width) {
      rows[rows.length - 1] = [...last, [` ${text}`, style(tone)]];
    } else rows.push(...wrap(text, width).map((row): StyledLine => [[row, style(tone)]]));
    followsSentence = isSentence;
  }
  return rows;
}

/** "P2› look ×3  ", or as much of that as applies. */
function labelOf({ seat, command, repeats }: Passage, { tokens, width }: LogFormat): string {
  const player = tokens.length > 1 && seat !== undefined ? (tokens[seat] ?? '') : '';
  if (command === undefined) return player && `${player} `;
  const times = repeats > 1 ? `×${repeats} ` : '';
  const column = width < MIN_WIDTH_FOR_COLUMNS ? 0 : COMMAND_WIDTH + player.length;
  const label = `${player}› ${truncate(command.trim(), Math.floor(width / 3))} ${times} `;
  return label + ' '.repeat(Math.max(0, column - widthOf(label)));
}

/** News is set brighter than what came before it. */
export function passageRows(passage: Passage, isNews: boolean, format: LogFormat): StyledLine[] {
  const { width, palette } = format;
  const showsTurn = passage.turn !== undefined && width >= MIN_WIDTH_FOR_COLUMNS;
  const lead: StyledLine = [
    [showsTurn ? `${String(passage.turn).padStart(TURN_WIDTH)}  ` : '', palette.dim],
    [labelOf(passage, format), isNews ? palette.strong : palette.dim],
  ];
  const indent = lineWidth(lead);
  // A typed command has its count beside it. Without one, the count follows the text.
  const times = passage.repeats > 1 && passage.command === undefined ? ` (×${passage.repeats})` : '';
  const rows = flow(passage.lines.slice(-MOST_LINES), width - indent - times.length, (tone) =>
    styleOf(tone, isNews, palette),
  );
  if (times) rows.push([...(rows.pop() ?? []), [times, palette.dim]]);
  const [first = [], ...rest] = rows;
  return [[...lead, ...first], ...rest.map((row): StyledLine => [[' '.repeat(indent), palette.dim], ...row])];
}
