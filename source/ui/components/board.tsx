// The layout that live play, replays and the end scene share: the map, the status and the log.
import { clamp } from 'es-toolkit';
import { Box, Spacer } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Session, Snapshot } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { memoizeWeak } from '../../util/lists.ts';
import { type LogSpace, layOutLog } from '../log-layout.ts';
import { paintLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { MapPanel } from './map-panel.tsx';
import { STATUS_BAR_ROWS, StatusBar } from './status-bar.tsx';
import { StatusPanel } from './status-panel.tsx';
import { Viewport } from './viewport.tsx';

interface Props {
  readonly session: Session;
  /** What goes at the bottom, and how many rows that is. */
  readonly children: ReactNode;
  readonly footerRows: number;
  readonly showLog?: boolean;
}

/** The fewest rows that the status panel can do with. */
const STATUS_PANEL_ROWS = 12;
/** Less map than this is a sliver, and better left out. */
const MIN_MAP_ROWS = 3;
const BORDER_ROWS = 2;

/** On a smaller screen there are no borders, and a status bar stands in for the panel. */
const hasRoomForPanels = (columns: number, rows: number): boolean => columns >= 64 && rows >= 19;

function logSpaceFor(columns: number, rows: number, footerRows: number): LogSpace {
  const width = columns - 2;
  if (!hasRoomForPanels(columns, rows)) {
    const maxRows = Math.max(1, rows - footerRows - STATUS_BAR_ROWS - 2);
    return { width, minRows: 1, rowsForCaption: maxRows - 2, maxRows };
  }
  const minRows = clamp(Math.floor(rows / 8), 4, 7);
  const maxRows = Math.max(minRows, rows - footerRows - STATUS_PANEL_ROWS);
  return { width, minRows, rowsForCaption: maxRows, maxRows };
}

export function Board({ session, children, footerRows, showLog = true }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const { palette } = useTheme();
  const { goal } = session.game.manual;
  // Laid out once for each snapshot: React needs its height, and the canvas its lines.
  const logOf = useMemo(() => {
    const space = logSpaceFor(columns, rows, footerRows);
    return memoizeWeak((snapshot: Snapshot) => (showLog ? layOutLog(snapshot, goal, space, palette) : []));
  }, [columns, rows, footerRows, showLog, goal, palette]);
  const logRows = useSession(session, (snapshot) => logOf(snapshot).length);

  function paintLog(area: Area): void {
    for (const [y, line] of logOf(session.snapshot()).entries()) paintLine(area, 0, y, line);
  }

  const height = rows - footerRows - logRows;
  const statusWidth = columns >= 120 ? 32 : 24;
  const showsPanels = hasRoomForPanels(columns, rows) && height >= MIN_MAP_ROWS + BORDER_ROWS;
  const showsStatusPanel = height >= STATUS_PANEL_ROWS;
  const showsMap = showLog || height >= MIN_MAP_ROWS;
  return (
    <>
      {showsPanels ? (
        <Box height={height} flexShrink={0}>
          <MapPanel session={session} width={showsStatusPanel ? columns - statusWidth : columns} />
          {showsStatusPanel && <StatusPanel session={session} width={statusWidth} height={height} />}
        </Box>
      ) : (
        <>
          {showLog && <StatusBar session={session} />}
          {showsMap ? <Viewport session={session} /> : <Spacer />}
        </>
      )}
      <Canvas height={logRows} flexShrink={0} marginX={1} subscribe={session.subscribe} paint={paintLog} />
      {children}
    </>
  );
}
