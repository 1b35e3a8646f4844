// The descent's log. The whole map must stay in sight, so it keeps one height, except to answer a question or teach a
// rule. It also holds the lesson that is being played, and the forecasts.

import { ARROWS } from '../../../engine/space.ts';
import type { Line, Log, Passage } from '../../../match/story/log.ts';
import { wrap } from '../../../terminal/render/glyphs.ts';
import {
  isStaleStop,
  type LogLayout,
  type LogSpace,
  memoizeRows,
  noticeRows,
  padRows,
  proseRows,
  tokensOf,
} from '../../../ui/log/layout.ts';
import { type LogFormat, passageRows } from '../../../ui/log/passage-rows.ts';
import type { Palette } from '../../../ui/palettes.ts';
import { joinLines, lineWidth, type StyledLine } from '../../../ui/styled-line.ts';
import type { Forecast } from '../view/forecasts.ts';
import type { Lesson } from '../view/status.ts';
import { asDescentView } from '../view/view.ts';

/** Under a choice, the log has only to say what was picked. */
const CHOICE_ROWS = 2;
const GAP = '   ';

/** "→ the zombie falls into the pit", side by side while they fit. */
function forecastRows(forecasts: readonly Forecast[], width: number, palette: Palette): StyledLine[] {
  const rows: StyledLine[] = [];
  for (const { direction, summary } of forecasts) {
    const [first = '', ...rest] = wrap(summary, width - 4);
    const line: StyledLine = [
      [` ${ARROWS[direction]} `, { ...palette.accent, bg: palette.page, inverse: true }],
      [` ${first}`, palette.strong],
    ];
    const last = rows.at(-1);
    if (last && lineWidth(last) + GAP.length + lineWidth(line) <= width)
      rows[rows.length - 1] = joinLines([last, line], GAP);
    else rows.push(line);
    rows.push(...rest.map((row): StyledLine => [[`    ${row}`, palette.strong]]));
  }
  return rows;
}

function lessonRows(
  { title, text, aside }: Lesson,
  isPlaying: boolean,
  { width, palette }: LogFormat,
): StyledLine[] {
  const [full, brief] = aside;
  const offer = isPlaying ? ` ${title.length + full.length + 3 <= width ? full : brief}` : '';
  const heading: StyledLine = [
    [`${title} `, palette.accent],
    ['─'.repeat(Math.max(0, width - title.length - 1 - offer.length)), palette.border],
    [offer, palette.dim],
  ];
  return [heading, ...proseRows(text, palette.strong, width)];
}

const teaches = ({ tone }: Line): boolean => tone === 'new';

/** The news in so many rows. If it is too long, its plain lines go first, oldest first, and what teaches goes last. */
function newsRows(passage: Passage, most: number, format: LogFormat): StyledLine[] {
  const { lines, isAnswer } = passage;
  const rows = passageRows(passage, true, format);
  const plain = lines.findIndex(({ tone }) => tone === 'plain');
  const least = plain < 0 && lines.some(teaches) ? lines.findIndex((line) => !teaches(line)) : plain;
  if (rows.length <= most || least < 0 || isAnswer || lines.length === 1) return rows.slice(-most);
  return newsRows({ ...passage, lines: lines.toSpliced(least, 1) }, most, format);
}

/** Teaching takes the columns of the turn and the command too, so that it costs the map fewer rows. */
const widened = (passage: Passage): Passage =>
  passage.lines.some(teaches) ? { ...passage, turn: undefined, command: undefined } : passage;

/** The newest passage with only its lines that teach, while it is news and has any. */
function teachingIn(log: Log): Passage | undefined {
  const newest: Passage | undefined = log.passages('recent').next().value;
  const isNews = log.hasNews || newest?.turn === undefined;
  return isNews && newest?.lines.some(teaches)
    ? { ...newest, lines: newest.lines.filter(teaches) }
    : undefined;
}

/** What decides the rows, besides the story. */
interface Context {
  readonly tokens: readonly string[];
  readonly notice: string | undefined;
  readonly lesson: Lesson | undefined;
  /** Whether the reader can give commands, as against watching. */
  readonly isPlaying: boolean;
  readonly hasForecast: boolean;
  readonly hasChoice: boolean;
}

/** From the top. Its first row is spare, as a forecast may cover it. */
function storyRows(
  log: Log,
  { notice, lesson, isPlaying, hasForecast, hasChoice }: Context,
  { steadyRows, maxRows }: LogSpace,
  format: LogFormat,
): StyledLine[] {
  const pinned = [...(lesson ? lessonRows(lesson, isPlaying, format) : []), ...noticeRows(notice, format)];
  const passages = log.passages('recent');
  const newest: Passage | undefined = passages.next().value;
  const isNews = log.hasNews || newest?.turn === undefined;
  const spare = hasForecast ? 1 : 0;
  const usual = Math.max(
    hasChoice ? Math.min(steadyRows, CHOICE_ROWS) : steadyRows,
    Math.min(maxRows, pinned.length + 1),
  );
  const teaching = teachingIn(log);
  const toTeach = teaching ? passageRows(widened(teaching), true, format).length + pinned.length + spare : 0;
  // A fall begins the lesson again, so the log is all that says what went wrong.
  const isMishap = lesson !== undefined && newest?.lines.some(({ tone }) => tone === 'bad');
  const wanted = isNews && (newest?.isAnswer || isMishap) ? maxRows : Math.min(toTeach, maxRows);
  const room = Math.max(usual, wanted) - pinned.length - spare;
  // A lesson is pinned, so its reply is left out, and so is an opening, which says only that.
  const withoutLesson = (passage: Passage): Passage => ({
    ...passage,
    lines: passage.lines.filter(({ tone }) => !lesson || (tone !== 'lesson' && passage.turn !== undefined)),
  });
  const rowsOf = (passage: Passage, isFresh: boolean): StyledLine[] => {
    const told = withoutLesson(passage);
    if (told.lines.length === 0 || room <= 0) return [];
    return isFresh ? newsRows(widened(told), room, format) : passageRows(told, false, format);
  };

  let rows = newest ? rowsOf(newest, isNews) : [];
  const height = Math.max(usual, isNews ? rows.length + pinned.length + spare : 0);
  // Under a lesson there is room for little, and that is kept for what has just happened.
  if (lesson) return padRows([...(isNews ? rows : []), ...pinned].slice(-height), height);
  while (rows.length + pinned.length < height) {
    const { done, value } = passages.next();
    if (done) break;
    if (!isStaleStop(value, newest)) rows = [...rowsOf(value, false), ...rows];
  }
  return padRows([...rows, ...pinned].slice(-height), height);
}

/** While something is aimed the arrows fire it, so the footer says what they would do, and the log does not. */
export const descentLog =
  (isAiming: boolean): LogLayout =>
  (session, space, palette) => {
    const { width } = space;
    const isPlaying = 'send' in session;
    const layOut = memoizeRows((log, context: Context) =>
      storyRows(log, context, space, { width, palette, tokens: context.tokens }),
    );

    return ({ log, view, notice }) => {
      const { lesson, choice, forecasts } = asDescentView(view);
      const hasForecast = forecasts.length > 0;
      const hasChoice = choice !== undefined;
      const rows = layOut(log, { tokens: tokensOf(view), notice, lesson, isPlaying, hasForecast, hasChoice });
      if (!hasForecast || isAiming) return rows;
      // Under a lesson, an answer such as a hint has only the one spare row above it.
      const isAnswering = lesson && log.passages('recent').next().value?.isAnswer;
      const most = isAnswering || teachingIn(log) ? 1 : Math.max(1, rows.length - 2);
      // Forecasts go over the oldest rows, next to the map, so that they never change the log's height.
      const over = forecastRows(forecasts, width, palette).slice(0, most);
      return [...over, ...rows.slice(over.length)];
    };
  };
