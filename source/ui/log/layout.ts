// Decides what the log under the map shows. From the top, that is: earlier passages, the news, prose about where
// the player stands, and alerts. Rows are given out in the opposite order, most urgent first.
import { clamp } from 'es-toolkit';
import { deepEqual } from 'fast-equals';
import memoizeOne from 'memoize-one';
import type { Noun, View } from '../../engine/view.ts';
import type { Session, Snapshot } from '../../match/session.ts';
import type { Log, Passage } from '../../match/story/log.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { underlineNouns } from '../nouns.ts';
import type { Palette } from '../palettes.ts';
import type { StyledLine } from '../styled-line.ts';
import { type LogFormat, passageRows } from './passage-rows.ts';

/** The room that the log may take. It grows past `minRows` only for something that must be read whole. */
export interface LogSpace {
  readonly width: number;
  readonly minRows: number;
  /** Its height in a game that needs the whole map in sight. */
  readonly steadyRows: number;
  /** How far it may grow for the description of a place. */
  readonly rowsForCaption: number;
  /** How far it may grow for the news. */
  readonly maxRows: number;
  readonly rowsWhenScrolled: number;
  /** How far it may grow for the game's opening. */
  readonly rowsForOpening: number;
  /** How far it may grow in the end scene, for the last turn alone. */
  readonly rowsForLastTurn: number;
}

/**
 * A way to lay out the log. Given its room, it makes a function from a snapshot to the rows, from the top. That should
 * return the same array for as long as the rows are the same, so that they are not painted again.
 */
export type LogLayout = (
  session: Session,
  space: LogSpace,
  palette: Palette,
) => (snapshot: Snapshot) => readonly StyledLine[];

const MOST_NOTICE_ROWS = 2;

/** The symbol of each seat. */
export const tokensOf = ({ party }: View): string[] => party.map(({ token }) => token.symbol);

export const proseRows = (text: string | undefined, style: Style, width: number): StyledLine[] =>
  text ? wrap(text, width).map((row) => [[row, style]]) : [];

/** Adds blank rows above, to make up a height. */
export const padRows = (rows: readonly StyledLine[], height: number): StyledLine[] => [
  ...Array.from({ length: height - rows.length }, (): StyledLine => []),
  ...rows,
];

export const noticeRows = (notice: string | undefined, { width, palette }: LogFormat): StyledLine[] =>
  proseRows(notice, palette.danger, width).slice(0, MOST_NOTICE_ROWS);

/** What is shown with the log's passages, or decides how they are set. A footstep changes none of it. */
interface LogContext {
  readonly tokens: readonly string[];
  readonly isFirstTurn: boolean;
  readonly caption: readonly string[];
  readonly nouns: readonly Noun[] | undefined;
  readonly warning: string | undefined;
  readonly isThreatened: boolean;
  readonly notice: string | undefined;
}

export const logContextOf = ({ view, progress, notice }: Snapshot): LogContext => ({
  tokens: tokensOf(view),
  isFirstTurn: progress.turns === 0,
  caption: view.caption,
  nouns: view.nouns,
  // A game with no caption has its warning in the map's border.
  warning: view.caption.length > 0 ? view.warning : undefined,
  isThreatened: view.threats > 0,
  notice,
});

export function alertRows({ warning, isThreatened, notice }: LogContext, format: LogFormat): StyledLine[] {
  const { width, palette } = format;
  return [
    ...proseRows(warning, isThreatened ? palette.danger : palette.good, width),
    ...noticeRows(notice, format),
  ];
}

/** A walk stops so often that its reasons from earlier turns would leave no room for the story. */
export const isStaleStop = ({ isStop = false, turn }: Passage, newest: Passage | undefined): boolean =>
  isStop && turn !== newest?.turn;

/** Those paragraphs that fit whole, preferring the last. */
function fittingParagraphs(
  paragraphs: readonly string[],
  most: number,
  format: LogFormat,
  nouns?: readonly Noun[],
): StyledLine[] {
  let rows: StyledLine[] = [];
  for (const paragraph of paragraphs.toReversed()) {
    const more = paragraph ? underlineNouns(wrap(paragraph, format.width), format.palette, nouns) : [];
    if (rows.length + more.length <= most) rows = [...more, ...rows];
  }
  return rows;
}

/** The log during play, from the top. It has at least `minRows` rows. */
function layOutLog(
  log: Log,
  context: LogContext,
  goal: string,
  space: LogSpace,
  format: LogFormat,
): StyledLine[] {
  const { minRows, rowsForCaption, rowsForOpening, maxRows } = space;
  const passages = log.passages('recent');
  const newest: Passage | undefined = passages.next().value;
  // Until something happens, the log has room to say what the game is about.
  const isFirstNote = log.hasNews && newest?.seat === undefined && context.isFirstTurn;
  const isOpening = isFirstNote || (newest?.turn === undefined && !log.hasNews);
  const newestRows = newest ? passageRows(newest, log.hasNews || isOpening, format) : [];

  const alerts = alertRows(context, format).slice(0, maxRows - 1);
  const news = log.hasNews ? newestRows.slice(alerts.length - maxRows) : [];
  const used = news.length + alerts.length;
  const prose =
    isOpening && context.caption.length === 0
      ? fittingParagraphs([goal], minRows - used, format)
      : fittingParagraphs(context.caption, rowsForCaption - used, format, context.nouns);
  const urgent = [...news, ...prose, ...alerts];

  let earlier = log.hasNews ? [] : newestRows;
  const opening: Passage | undefined = isFirstNote ? passages.next().value : undefined;
  if (opening) earlier = passageRows(opening, true, format);
  const wanted = isOpening ? Math.min(rowsForOpening, urgent.length + earlier.length) : 0;
  const height = Math.max(minRows, urgent.length, wanted);
  while (earlier.length + urgent.length < height) {
    const { done, value } = passages.next();
    if (done) break;
    if (isStaleStop(value, newest)) continue;
    earlier = [...passageRows(value, false, format), ...earlier];
  }
  return padRows([...earlier, ...urgent].slice(-height), height);
}

/** Lays a log out again only if it has grown, or its context has changed in value. */
export const memoizeRows = <Context>(
  layOut: (log: Log, context: Context) => StyledLine[],
): ((log: Log, context: Context) => StyledLine[]) =>
  memoizeOne(
    layOut,
    ([log, context], [otherLog, otherContext]) => log === otherLog && deepEqual(context, otherContext),
  );

export const usualLog: LogLayout = ({ game }, space, palette) => {
  const { width } = space;
  const layOut = memoizeRows((log, context: LogContext) =>
    layOutLog(log, context, game.manual.goal, space, { width, palette, tokens: context.tokens }),
  );
  return (snapshot) => layOut(snapshot.log, logContextOf(snapshot));
};

/** The log of the end scene: as many whole turns as fit, and at least the close of the last. */
export const recapLog: LogLayout =
  (_session, { width, maxRows, rowsForLastTurn }, palette) =>
  ({ recap, view }) => {
    const format = { width, palette, tokens: tokensOf(view) };
    let rows: StyledLine[] = [];
    for (const passage of recap.toReversed()) {
      const isLast = rows.length === 0;
      const more = passageRows(passage, isLast, format);
      if (!isLast && rows.length + more.length > maxRows) break;
      rows = [...more, ...rows];
    }
    return rows.slice(Math.max(0, rows.length - rowsForLastTurn));
  };

/** The log's height when nothing stretches it, out of the rows that it shares with the map. */
export const usualLogRows = (sharedRows: number): number => clamp(Math.floor(sharedRows / 6), 4, 10);
