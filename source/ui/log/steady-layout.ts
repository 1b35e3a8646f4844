// The log of a game whose whole map must stay in sight. It keeps one height, except to answer a question, and
// holds the lesson that is being played and the forecasts.

import { ARROWS } from '../../engine/space.ts';
import type { Forecast, Lesson } from '../../engine/view.ts';
import type { Passage } from '../../match/story/log.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import type { Palette } from '../palettes.ts';
import { joinLines, lineWidth, type StyledLine } from '../styled-line.ts';
import type { LogContent } from './content.ts';
import { alertRows, type LogSpace, padRows, proseRows } from './layout.ts';
import { type LogFormat, passageRows } from './passage-rows.ts';

/** Under a choice, the log has only to say what was picked. */
const CHOICE_ROWS = 3;
const GAP = '   ';

/** "→ the zombie falls into the pit", side by side while they fit. */
export function forecastRows(forecasts: readonly Forecast[], width: number, palette: Palette): StyledLine[] {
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

function skipOffer({ title, skip }: Lesson, width: number): string {
  const long = ` type ${skip} to start the run`;
  return title.length + long.length + 2 <= width ? long : ` or type ${skip}`;
}

function lessonRows(lesson: Lesson, canSkip: boolean, { width, palette }: LogFormat): StyledLine[] {
  const { title, text } = lesson;
  const offer = canSkip ? skipOffer(lesson, width) : '';
  const heading: StyledLine = [
    [`${title} `, palette.accent],
    ['─'.repeat(Math.max(0, width - title.length - 1 - offer.length)), palette.border],
    [offer, palette.dim],
  ];
  return [heading, ...proseRows(text, palette.strong, width)];
}

/** The news in so many rows. If it is too long, what is neither good, bad nor new goes first, oldest first. */
function newsRows(passage: Passage, most: number, format: LogFormat): StyledLine[] {
  const rows = passageRows(passage, true, format);
  const least = passage.lines.findIndex(({ tone }) => tone === 'plain');
  if (rows.length <= most || least < 0 || passage.isAnswer || passage.lines.length === 1)
    return rows.slice(-most);
  return newsRows({ ...passage, lines: passage.lines.toSpliced(least, 1) }, most, format);
}

/** From the top. Its first row is spare, as a forecast may cover it. */
export function layOutSteadyLog(
  content: LogContent,
  { steadyRows, maxRows }: LogSpace,
  format: LogFormat,
): StyledLine[] {
  const { log } = content;
  const { lesson, isPlaying, hasForecast, hasChoice } = content.context;
  const pinned = [...(lesson ? lessonRows(lesson, isPlaying, format) : []), ...alertRows(content, format)];
  const passages = log.passages('recent');
  const newest: Passage | undefined = passages.next().value;
  const isNews = log.hasNews || newest?.turn === undefined;
  const spare = hasForecast ? 1 : 0;
  const usual = Math.max(
    hasChoice ? Math.min(steadyRows, CHOICE_ROWS) : steadyRows,
    Math.min(maxRows, pinned.length + 1),
  );
  const room = (isNews && newest?.isAnswer ? Math.max(usual, maxRows) : usual) - pinned.length - spare;
  const withoutLesson = (passage: Passage): Passage => ({
    ...passage,
    lines: passage.lines.filter(({ text }) => !(lesson && text.startsWith(lesson.title))),
  });
  const rowsOf = (passage: Passage, isFresh: boolean): StyledLine[] => {
    const told = withoutLesson(passage);
    if (told.lines.length === 0 || room <= 0) return [];
    return isFresh ? newsRows(told, room, format) : passageRows(told, false, format);
  };

  let rows = newest ? rowsOf(newest, isNews) : [];
  const height = Math.max(usual, isNews ? rows.length + pinned.length + spare : 0);
  // Under a lesson there is room for little, and that is kept for what has just happened.
  if (lesson) return padRows([...(isNews ? rows : []), ...pinned].slice(-height), height);
  while (rows.length + pinned.length < height) {
    const { done, value } = passages.next();
    if (done) break;
    // Among foes a walk stops every round, which would leave no room for the story.
    if (!value.isStop || value.turn === newest?.turn) rows = [...rowsOf(value, false), ...rows];
  }
  return padRows([...rows, ...pinned].slice(-height), height);
}
