// Draws the status that a game gives: as a panel beside the map, or on a small screen as a bar above it.
// Some of it changes on every move, so each is one canvas, and React does not render.

import { memoize, partition, sumBy } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useMemo, useRef } from 'react';
import type { Phrase, PhraseLook } from '../engine/status.ts';
import {
  PANEL_BORDER_ROWS,
  PRIORITIES,
  type Section,
  type StatusContext,
  type StatusLine,
  type StatusRow,
} from '../engine/status.ts';
import type { Noun, Thing, View } from '../engine/view.ts';
import { runStatusPhrases } from '../extras/scoring.ts';
import type { Session } from '../match/session.ts';
import { Canvas } from '../terminal/canvas.tsx';
import { useMouse } from '../terminal/mouse.tsx';
import { truncate, widthOf, wrap } from '../terminal/render/glyphs.ts';
import type { Area } from '../terminal/render/surface.ts';
import { useScreen } from '../terminal/screen.ts';
import { figureBitmap } from './art/figure-bitmaps.ts';
import { Panel } from './components/panel.tsx';
import { USES } from './keymap/actions.ts';
import { useKeymap } from './keymap/use-actions.ts';
import { underlineNouns, useNounClicks } from './nouns.ts';
import type { Palette } from './palettes.ts';
import { thingStyle } from './palettes.ts';
import { type Ends, icon, RowPainter, type StyledLine } from './styled-line.ts';
import { textProps, useTheme } from './theme.ts';
import { useSession } from './use-session.ts';

export const STATUS_BAR_ROWS = 3;
/** Enough for the border and a few essential rows. */
export const MIN_STATUS_PANEL_HEIGHT = 7;
/** From this height, there is a blank row above each heading. */
const MIN_TALL_HEIGHT = 26;
const BLANK_LINE: StatusLine = [[]];

/** Gives phrases the theme's colours. */
export function styled(phrases: readonly Phrase[], palette: Palette, nouns?: readonly Noun[]): StyledLine {
  const line: StyledLine[number][] = [];
  // This runs for every phrase on every move, and a loop is quicker than flatMap.
  for (const [text, look] of phrases) {
    if (look === 'nouns') line.push(...(underlineNouns([text], palette, nouns)[0] ?? []));
    else line.push([text, typeof look === 'string' ? palette[look] : thingStyle(look, palette)]);
  }
  return line;
}

interface ShownSection extends Section {
  /** How many of its `count` there was no room for. */
  readonly leftOut: number;
}

/** The sections with just those rows that fit in so many lines. */
function shareLines(sections: readonly Section[], lines: number, linesPerHeading: number): ShownSection[] {
  const shown = new Set<StatusRow>();
  let left = lines;
  for (const priority of PRIORITIES) {
    for (const { heading, rows } of sections) {
      for (const row of rows) {
        if (row.priority !== priority) continue;
        const bringsHeading = heading !== undefined && !rows.some((each) => shown.has(each));
        const needed = row.lines.length + (bringsHeading ? linesPerHeading : 0);
        if (needed > left) break;
        shown.add(row);
        left -= needed;
      }
    }
  }
  return sections.map(({ heading, count, rows }) => {
    const [kept, dropped] = partition(rows, (row) => shown.has(row));
    return { heading, count, rows: kept, leftOut: sumBy(dropped, (row) => row.count ?? 0) };
  });
}

function sectionLines(
  { heading, count = 0, rows, leftOut }: ShownSection,
  width: number,
  hasGap: boolean,
): StatusLine[] {
  const lines = rows.flatMap((row) => row.lines);
  if (!heading || lines.length === 0) return lines;
  const tally = leftOut > 0 ? `${count - leftOut} of ${count}` : count;
  const label = count > 1 ? `${heading} (${tally}) ` : `${heading} `;
  const rule = '─'.repeat(Math.max(0, width - label.length));
  const title: Phrase[] = [
    [label, 'dim'],
    [rule, 'border'],
  ];
  return [...(hasGap ? [BLANK_LINE] : []), [title], ...lines];
}

/** The sections share the panel's lines by priority, and the last sits at its foot. */
export function panelLines(
  sections: readonly Section[],
  { width, height, isTall }: Pick<StatusContext, 'width' | 'height' | 'isTall'>,
): StatusLine[] {
  const gap = isTall ? 1 : 0;
  // A heading at the very top needs no gap, and a foot with no heading needs one all the same.
  const room =
    height - PANEL_BORDER_ROWS + (sections[0]?.heading ? gap : 0) - (sections.at(-1)?.heading ? 0 : gap);
  const shown = shareLines(sections, room, 1 + gap).map((section, index) =>
    sectionLines(section, width, isTall && index > 0),
  );
  const foot = shown.pop() ?? [];
  const head = shown.flat();
  const between = Math.max(0, height - PANEL_BORDER_ROWS - head.length - foot.length);
  return [...head, ...new Array<StatusLine>(between).fill(BLANK_LINE), ...foot];
}

const ICON_WIDTH = 2;

const isThing = (look: PhraseLook): look is Thing => typeof look !== 'string' && 'symbol' in look;

/** As `styled`, with the map's picture of a thing in place of its symbol. Numbered players keep their numbers. */
const pictured = (phrases: readonly Phrase[], palette: Palette, nouns?: readonly Noun[]): StyledLine =>
  phrases.flatMap((phrase): StyledLine => {
    const [text, look] = phrase;
    const isIcon = isThing(look) && widthOf(text) === ICON_WIDTH && look.number === undefined;
    const bitmap = isIcon && figureBitmap(look, palette);
    return bitmap ? [icon(bitmap, palette.page)] : styled([phrase], palette, nouns);
  });

interface CanvasProps {
  readonly session: Session;
  readonly height: number;
  linesOf(view: View, context: StatusContext): readonly StatusLine[];
}

/** Asks for the lines whenever the session changes, and paints those that differ. */
function StatusCanvas({ session, height, linesOf }: CanvasProps): ReactElement {
  const { palette } = useTheme();
  const { hasImages = false } = useScreen();
  const keymap = useKeymap();
  const painter = useMemo(() => new RowPainter(palette.page), [palette, hasImages]);
  // The same few rules are shown on every move, so each is wrapped once for each width.
  const wrapperFor = useMemo(
    () => memoize((width: number) => memoize((text: string) => wrap(text, width))),
    [],
  );
  const painted = useRef<readonly Ends[]>([]);
  const mouse = useMouse(useNounClicks(() => painted.current.map(([left]) => left)));

  function keyPrefix(usable: number): string {
    const action = USES[usable];
    const key = action && keymap.label(action);
    return key ? `[${key}] ` : '';
  }

  function paint(area: Area, isIntact: boolean): void {
    const { view, progress, runStatus } = session.snapshot();
    const context: StatusContext = {
      width: area.width,
      height,
      isTall: height >= MIN_TALL_HEIGHT,
      turn: progress.outcome ? progress.turns : progress.turns + 1,
      hasImages,
      label: runStatusPhrases(runStatus),
      keyPrefix,
      widthOf,
      truncate,
      wrap: (text, margin) => wrapperFor(area.width - margin)(text),
    };
    const lines = linesOf(view, context);
    painted.current = lines.map(([left, right = []]) => [
      (hasImages ? pictured : styled)(left, palette, view.nouns),
      styled(right, palette),
    ]);
    painter.paint(area, painted.current, isIntact);
  }

  return <Canvas {...mouse} flexGrow={1} keepsCells subscribe={session.subscribe} paint={paint} />;
}

interface PanelProps {
  readonly session: Session;
  readonly width: number;
  readonly height: number;
}

export function StatusPanel({ session, width, height }: PanelProps): ReactElement {
  const runStatus = useSession(session, (snapshot) => snapshot.runStatus);
  const [counts] = styled(runStatusPhrases(runStatus), useTheme().palette);
  const linesOf = (view: View, context: StatusContext): StatusLine[] =>
    panelLines(view.status.panel(view, context), context);
  return (
    <Panel
      title="Status"
      footer={counts && <Text {...textProps(counts[1])}>{counts[0]}</Text>}
      width={width}
      flexShrink={0}
    >
      <StatusCanvas session={session} height={height} linesOf={linesOf} />
    </Panel>
  );
}

export function StatusBar({ session }: { session: Session }): ReactElement {
  return (
    <Box height={STATUS_BAR_ROWS} flexShrink={0} marginX={1}>
      <StatusCanvas
        session={session}
        height={STATUS_BAR_ROWS}
        linesOf={(view, context) => view.status.bar(view, context)}
      />
    </Box>
  );
}
