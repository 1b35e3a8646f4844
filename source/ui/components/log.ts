import type { LogLine, Snapshot } from '../../controller/session.ts';
import { truncate, widthOf, wrap } from '../../terminal/glyphs.ts';
import type { Style } from '../../terminal/surface.ts';
import type { Row } from '../paint/spans.ts';
import type { Theme } from '../themes.ts';

/** Replies start in one column, so that what LOOK draws lines up. */
const COMMAND_WIDTH = 14;

function toneOf({ events }: LogLine, latest: boolean, theme: Theme): Style {
  if (events.some((event) => event === 'capture' || event === 'loss' || event === 'fight'))
    return theme.danger;
  if (events.length > 0) return latest ? theme.accent : { fg: theme.accent.fg };
  return latest ? theme.text : theme.dim;
}

function rowsOf(line: LogLine, latest: boolean, width: number, theme: Theme): Row[] {
  const { command, repeats, replies, kind } = line;
  const count = repeats > 1 ? ` ×${repeats}` : '';
  const typed =
    command === '' && kind === 'walk' ? '' : `› ${truncate(command.trim(), Math.floor(width / 3))}${count}`;
  const indent = typed === '' ? 0 : Math.max(COMMAND_WIDTH, widthOf(typed) + 2);
  // Short sentences share a row; the rows of a picture do not end as sentences do.
  const sentences = replies.every((reply) => /[a-z][.!?]$/.test(reply)) ? [replies.join(' ')] : replies;
  const said = sentences.slice(-40).flatMap((reply) => wrap(reply, width - indent));
  return (said.length > 0 ? said : ['']).map((text, index): Row => {
    const lead = index === 0 ? typed : '';
    return [
      [lead + ' '.repeat(indent - widthOf(lead)), latest ? theme.strong : theme.dim],
      [text, toneOf(line, latest, theme)],
    ];
  });
}

/** The newest `least` rows, or up to `most` where the latest reply or the room's description needs them. */
export function logRows(
  { log, view, notice }: Snapshot,
  width: number,
  least: number,
  most: number,
  theme: Theme,
): Row[] {
  const prose = (texts: readonly string[], style: Style): Row[] =>
    texts.flatMap((text) => wrap(text, width)).map((text) => [[text, style]]);
  const pinned = [
    ...prose(view.caption, theme.text),
    ...prose(
      view.caption.length > 0 && view.warning ? [view.warning] : [],
      view.threats > 0 ? theme.danger : theme.good,
    ),
    ...prose(notice ? [notice] : [], theme.danger).slice(0, 2),
  ].slice(1 - most);
  let rows: Row[] = [];
  for (const line of log.toReversed()) {
    if (rows.length > 0 && rows.length + pinned.length >= least) break;
    const own = rowsOf(line, rows.length === 0, width, theme);
    rows = rows.length === 0 ? own : [...own, ...rows].slice(pinned.length - least);
  }
  const shown = [...rows, ...pinned].slice(-most);
  return [...Array.from({ length: least - shown.length }, (): Row => []), ...shown];
}
