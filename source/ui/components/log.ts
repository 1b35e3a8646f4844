import type { LogEntry, Snapshot } from '../../match/session.ts';
import { truncate, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import type { Style } from '../../terminal/render/surface.ts';
import type { Palette } from '../palettes.ts';
import type { StyledLine } from '../styled-line.ts';

/** Replies start in one column, so that what LOOK draws lines up. */
const COMMAND_WIDTH = 14;

function toneOf({ milestones }: LogEntry, latest: boolean, theme: Palette): Style {
  if (milestones.some((kind) => kind === 'capture' || kind === 'loss' || kind === 'fight'))
    return theme.danger;
  if (milestones.length > 0) return latest ? theme.accent : { fg: theme.accent.fg };
  return latest ? theme.text : theme.dim;
}

function rowsOf(line: LogEntry, who: string, latest: boolean, width: number, theme: Palette): StyledLine[] {
  const { command, repeats, replies, kind } = line;
  const count = repeats > 1 ? ` ×${repeats}` : '';
  const typed =
    command === '' && kind === 'walk'
      ? ''
      : `${who}› ${truncate(command.trim(), Math.floor(width / 3))}${count}`;
  const indent = typed === '' ? 0 : Math.max(width < 60 ? 0 : COMMAND_WIDTH + who.length, widthOf(typed) + 2);
  // Short sentences share a row; the rows of a picture do not end as sentences do.
  const sentences = replies.every((reply) => /[a-z][.!?]$/.test(reply)) ? [replies.join(' ')] : replies;
  const said = sentences.slice(-40).flatMap((reply) => wrap(reply, width - indent));
  return (said.length > 0 ? said : ['']).map((text, index): StyledLine => {
    const lead = index === 0 ? typed : '';
    return [
      [lead + ' '.repeat(indent - widthOf(lead)), latest ? theme.strong : theme.dim],
      [text, toneOf(line, latest, theme)],
    ];
  });
}

interface Room {
  readonly width: number;
  /** The rows that the log always takes. */
  readonly least: number;
  /** The rows it may take for the description of a place, and for the latest reply. */
  readonly ample: number;
  readonly most: number;
}

/** The latest replies, then what holds now: the place, a warning, a notice. Only whole pieces are shown. */
export function logRows(
  { log, view, notice }: Snapshot,
  goal: string,
  { width, least, ample, most }: Room,
  theme: Palette,
): StyledLine[] {
  const prose = (text: string | undefined, style: Style): StyledLine[] =>
    text ? wrap(text, width).map((row) => [[row, style]]) : [];
  const entry = (line: LogEntry, latest: boolean): StyledLine[] =>
    rowsOf(
      line,
      view.party.length > 1 ? (view.party[line.seat]?.token.symbol ?? '') : '',
      latest,
      width,
      theme,
    );

  const alerts = [
    ...prose(
      view.caption.length > 0 ? view.warning : undefined,
      view.threats > 0 ? theme.danger : theme.good,
    ),
    ...prose(notice, theme.danger).slice(0, 2),
  ].slice(0, most - 1);
  const [latest, ...earlier] = log.toReversed();
  // Until something happens, the log has room to say what the game is about.
  const standing = latest || view.caption.length > 0 ? view.caption : [goal];
  let before = latest ? entry(latest, true).slice(alerts.length - most) : [];
  let after = alerts;
  for (const rows of standing.toReversed().map((text) => prose(text, theme.text))) {
    if (before.length + rows.length + after.length <= (standing === view.caption ? ample : least))
      after = [...rows, ...after];
  }
  for (const line of earlier) {
    const spare = least - before.length - after.length;
    if (spare <= 0) break;
    const rows = entry(line, false);
    before = [...(rows.length > spare ? entry({ ...line, replies: ['…'] }, false) : rows), ...before];
  }
  return [
    ...Array.from({ length: least - before.length - after.length }, (): StyledLine => []),
    ...before,
    ...after,
  ];
}
