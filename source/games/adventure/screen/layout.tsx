// The board of a world that is meant to be read: the transcript, with a small map and the status beside it.

import { clamp } from 'es-toolkit';
import { Box, Text } from 'ink';
import { type ReactElement, useCallback, useContext, useMemo, useRef, useState } from 'react';
import type { PlayerSession, Session } from '../../../match/session.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import { useMouse } from '../../../terminal/mouse.tsx';
import { truncate } from '../../../terminal/render/glyphs.ts';
import type { Area } from '../../../terminal/render/surface.ts';
import { useKeys, useScreen } from '../../../terminal/screen.ts';
import { useCompany } from '../../../ui/company.ts';
import { Legend } from '../../../ui/components/legend.tsx';
import { hasRoomForPanels, MapLayout } from '../../../ui/components/map-layout.tsx';
import { Panel } from '../../../ui/components/panel.tsx';
import { Viewport } from '../../../ui/components/viewport.tsx';
import { TypingContext, useKeymap } from '../../../ui/keymap/use-actions.ts';
import type { LayoutProps } from '../../../ui/layouts.ts';
import { useNounClicks } from '../../../ui/nouns.ts';
import { StatusPanel } from '../../../ui/status.tsx';
import { type Ends, RowPainter, type StyledLine } from '../../../ui/styled-line.ts';
import { useTheme } from '../../../ui/theme.ts';
import { useSession } from '../../../ui/use-session.ts';
import { Transcript } from './transcript.ts';

interface Props {
  readonly session: Session;
  readonly height: number;
}

/** Longer lines than this are hard to follow. */
const LONGEST_LINE = 76;
const ROWS_PER_NOTCH = 3;
/** The share of the screen's width that the map and the status take. */
const SIDE = { share: 0.39, least: 26, most: 80 };
/** What a panel's border takes each way. */
const BORDER = 2;

/** Whether someone is at the keys, to turn the page. */
const isSteered = (session: Session | PlayerSession): boolean => 'send' in session && !session.automation;

/** The story so far, in a column that is easy to read. It paints whenever the session changes, with no React render. */
function TranscriptColumn({ session, width, height }: Props & { width: number }): ReactElement {
  const { palette } = useTheme();
  const keymap = useKeymap();
  const isTyping = useContext(TypingContext);
  const [transcript] = useState(() => new Transcript());
  const painter = useMemo(() => new RowPainter(palette.page), [palette]);
  const shown = useRef<readonly StyledLine[]>([]);
  const repaint = useRef<() => void>(undefined);

  function scrollBy(rows: number): void {
    transcript.scrollBy(rows);
    repaint.current?.();
  }

  // Any other key goes to the end, and then does what it always does, so no command is lost to a pause.
  useKeys((key) => {
    const page = Math.max(1, height - 2);
    if (keymap.means(key, 'scrollLogUp')) scrollBy(-page);
    else if (keymap.means(key, 'scrollLogDown') || (key.name === 'enter' && !isTyping.current))
      scrollBy(page);
    else scrollBy(Number.POSITIVE_INFINITY);
  });
  const clicks = useNounClicks(() => shown.current);
  const mouse = useMouse({ ...clicks, onWheel: (by) => scrollBy(by * ROWS_PER_NOTCH) });

  const subscribe = useCallback(
    (listener: () => void) => {
      repaint.current = listener;
      return session.subscribe(listener);
    },
    [session],
  );

  function paint(area: Area, isIntact: boolean): void {
    const pauses = isSteered(session);
    const moreKey = pauses ? 'enter' : keymap.label('scrollLogDown');
    shown.current = transcript.rowsFor(session.snapshot(), {
      width: area.width,
      height: area.height,
      palette,
      pauses,
      moreKey,
    });
    painter.paint(
      area,
      shown.current.map((line): Ends => [line, []]),
      isIntact,
    );
  }

  return (
    <Box flexGrow={1} justifyContent="center">
      <Canvas
        {...mouse}
        width={Math.min(width, LONGEST_LINE)}
        keepsCells
        subscribe={subscribe}
        paint={paint}
      />
    </Box>
  );
}

function ReadingLayout({ session, height }: Props): ReactElement {
  const theme = useTheme();
  const { columns } = useScreen();
  const { title, objective, isAlarmed } = useSession(session, ({ view }) => ({
    title: view.title,
    objective: view.objective,
    isAlarmed: view.threats > 0,
  }));
  const sideWidth = clamp(Math.round(columns * SIDE.share), SIDE.least, SIDE.most);
  const mapHeight = Math.floor(height / 2);
  const width = columns - sideWidth;
  return (
    <Box height={height} flexShrink={0}>
      <Panel
        title={title}
        aside={
          <Text bold color={theme.good}>
            {truncate(objective, width >> 1)}
          </Text>
        }
        width={width}
        flexShrink={0}
      >
        <TranscriptColumn session={session} width={width - 2 * BORDER} height={height - BORDER} />
      </Panel>
      <Box flexDirection="column" width={sideWidth} flexShrink={0}>
        <Panel
          title="Map"
          legend={<Legend session={session} mapWidth={sideWidth} />}
          borderColor={isAlarmed ? theme.danger : theme.border}
          width={sideWidth}
          height={mapHeight}
          flexShrink={0}
          inset={0}
        >
          <Viewport session={session} fixedRows={mapHeight - BORDER} />
        </Panel>
        <Box height={height - mapHeight} flexShrink={0}>
          <StatusPanel session={session} width={sideWidth} height={height - mapHeight} />
        </Box>
      </Box>
    </Box>
  );
}

/** A world with no prose has the usual layout, as do the end scene and a small screen. */
export function AdventureLayout(props: LayoutProps): ReactElement {
  const { session, footerRows, isEnding } = props;
  const { columns, rows } = useScreen();
  const company = useCompany();
  const hasProse = useSession(session, ({ view }) => view.prose !== undefined);
  if (!hasProse || isEnding || !hasRoomForPanels(columns, rows)) return <MapLayout {...props} isWordy />;
  return (
    <>
      <ReadingLayout session={session} height={rows - footerRows} />
      {company?.bar(false)}
    </>
  );
}
