// Decides what the log under the map shows. From the top, that is: earlier entries, the latest entry, prose
// about where the player stands, and alerts. Rows are given out in the opposite order, most urgent first.
import type { Milestone } from '../engine/events.ts';
import type { LogEntry, Snapshot } from '../match/session.ts';
import { truncate, widthOf, wrap } from '../terminal/render/glyphs.ts';
import type { Style } from '../terminal/render/surface.ts';
import type { Palette } from './palettes.ts';
import type { StyledLine } from './styled-line.ts';

/** The room that the log may take. It grows past `minRows` only for something that must be read whole. */
export interface LogSpace {
  readonly width: number;
  readonly minRows: number;
  /** How far it may grow for the description of a place. */
  readonly rowsForCaption: number;
  /** How far it may grow for the latest reply. */
  readonly maxRows: number;
}

/** Replies start in one column, so that what LOOK draws lines up. */
const COMMAND_WIDTH = 14;
/** A narrower log cannot spare that column. */
const MIN_WIDTH_FOR_COLUMN = 60;
const MOST_REPLIES = 40;
const MOST_NOTICE_ROWS = 2;
const HARMFUL: readonly Milestone[] = ['capture', 'loss', 'fight'];
/** "You step east." ends like a sentence. A row of LOOK's picture, such as "#..G.", does not. */
const SENTENCE_END = /[a-z][.!?]$/;

function replyStyle({ milestones }: LogEntry, isLatest: boolean, palette: Palette): Style {
  if (milestones.some((milestone) => HARMFUL.includes(milestone))) return palette.danger;
  if (milestones.length > 0) return { ...palette.accent, bold: isLatest };
  return isLatest ? palette.text : palette.dim;
}

/** "P2› MOVE E ×3", or nothing for a note that answers no command. */
function commandLabel({ kind, command, repeats }: LogEntry, player: string, width: number): string {
  if (kind === 'walk' && command === '') return '';
  const times = repeats > 1 ? ` ×${repeats}` : '';
  return `${player}› ${truncate(command.trim(), Math.floor(width / 3))}${times}`;
}

/** An entry's command, with its replies wrapped beside it. */
function entryLines(
  entry: LogEntry,
  player: string,
  isLatest: boolean,
  width: number,
  palette: Palette,
): StyledLine[] {
  const label = commandLabel(entry, player, width);
  const column = width < MIN_WIDTH_FOR_COLUMN ? 0 : COMMAND_WIDTH + player.length;
  const indent = label === '' ? 0 : Math.max(column, widthOf(label) + 2);
  const canShareRows = entry.replies.every((reply) => SENTENCE_END.test(reply));
  const paragraphs = canShareRows ? [entry.replies.join(' ')] : entry.replies.slice(-MOST_REPLIES);
  const labelStyle = isLatest ? palette.strong : palette.dim;
  const style = replyStyle(entry, isLatest, palette);
  return paragraphs
    .flatMap((paragraph) => wrap(paragraph, width - indent))
    .map((text, row) => {
      const lead = row === 0 ? label : '';
      return [
        [lead + ' '.repeat(indent - widthOf(lead)), labelStyle],
        [text, style],
      ];
    });
}

const proseLines = (text: string | undefined, style: Style, width: number): StyledLine[] =>
  text ? wrap(text, width).map((row) => [[row, style]]) : [];

/** A game with a caption has its warning here. The others have theirs in the map's border. */
function alertLines({ view, notice }: Snapshot, width: number, palette: Palette): StyledLine[] {
  const warning = view.caption.length > 0 ? view.warning : undefined;
  return [
    ...proseLines(warning, view.threats > 0 ? palette.danger : palette.good, width),
    ...proseLines(notice, palette.danger, width).slice(0, MOST_NOTICE_ROWS),
  ];
}

/** Those paragraphs that fit whole, preferring the last. */
function fittingParagraphs(
  paragraphs: readonly string[],
  rows: number,
  width: number,
  palette: Palette,
): StyledLine[] {
  let lines: StyledLine[] = [];
  for (const paragraph of paragraphs.toReversed()) {
    const more = proseLines(paragraph, palette.text, width);
    if (lines.length + more.length <= rows) lines = [...more, ...lines];
  }
  return lines;
}

/** The log's lines, from the top. There are at least `minRows` of them. */
export function layOutLog(snapshot: Snapshot, goal: string, space: LogSpace, palette: Palette): StyledLine[] {
  const { log, view } = snapshot;
  const { width, minRows, rowsForCaption, maxRows } = space;
  const linesOf = (entry: LogEntry, isLatest: boolean): StyledLine[] => {
    const player = view.party.length > 1 ? (view.party[entry.seat]?.token.symbol ?? '') : '';
    return entryLines(entry, player, isLatest, width, palette);
  };

  const alerts = alertLines(snapshot, width, palette).slice(0, maxRows - 1);
  const latestEntry = log.at(-1);
  const latest = latestEntry ? linesOf(latestEntry, true).slice(alerts.length - maxRows) : [];
  const used = latest.length + alerts.length;
  // Until something happens, the log has room to say what the game is about.
  const showsGoal = !latestEntry && view.caption.length === 0;
  const prose = showsGoal
    ? fittingParagraphs([goal], minRows - used, width, palette)
    : fittingParagraphs(view.caption, rowsForCaption - used, width, palette);

  let lines = [...latest, ...prose, ...alerts];
  for (const entry of log.slice(0, -1).reverse()) {
    const spareRows = minRows - lines.length;
    if (spareRows <= 0) break;
    const whole = linesOf(entry, false);
    lines = [...(whole.length <= spareRows ? whole : linesOf({ ...entry, replies: ['…'] }, false)), ...lines];
  }
  const padding = Array.from({ length: minRows - lines.length }, (): StyledLine => []);
  return [...padding, ...lines];
}
