// The usual layout of a board: the map, the status and the log.

import { clamp } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { MouseArea, useMouse } from '../../terminal/mouse.tsx';
import { truncate, widthOf } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useCompany } from '../company.ts';
import { lastWordsThatFit } from '../fitting.ts';
import type { LayoutProps } from '../layouts.ts';
import { type LogLayout, type LogSpace, recapLog, usualLog, usualLogRows } from '../log/layout.ts';
import { useLog } from '../log/use-log.ts';
import { useNounClicks } from '../nouns.ts';
import { MIN_STATUS_PANEL_HEIGHT, STATUS_BAR_ROWS, StatusBar, StatusPanel } from '../status.tsx';
import type { Ends, StyledLine } from '../styled-line.ts';
import { RowPainter } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Legend, useWholeLegend } from './legend.tsx';
import { Panel } from './panel.tsx';
import { type MapOverlay, type MapSigns, Viewport } from './viewport.tsx';

interface Props extends LayoutProps {
  /** Shown in place of the map and the status, in so many rows. */
  readonly inPlaceOfMap?: ((height: number) => ReactNode) | undefined;
  readonly paintOverMap?: MapOverlay;
  readonly signsOnMap?: MapSigns;
  readonly logLayout?: LogLayout;
  /** Whether the opening and the ending matter more than the map, and so may take its rows. */
  readonly isWordy?: boolean;
}

/** The rows that the panels keep, however much the log has to say during play. */
const PANEL_ROWS = 12;
/** Less map than this is a sliver, and better left out. */
const MIN_MAP_ROWS = 3;
const BORDER_ROWS = 2;
/** The cells of a panel's top border that go round its title, and round the text on its right. */
const TITLE_MARGINS = 6;
const ASIDE_MARGINS = 3;
/** The height of a map that is meant to be seen whole: seven tiles of two rows, and a row of wall on each side. */
const WHOLE_MAP_ROWS = 16;
/** A log that is scrolled back takes at least this many rows, if the screen has them. */
const MIN_SCROLLED_ROWS = 7;
/** From this width, a table's chat has a share of the log's rows. */
const MIN_COLUMNS_FOR_CHAT = 120;
const CHAT_SHARE = 0.35;

/** On a smaller screen there are no borders, and a status bar stands in for the panel. */
export const hasRoomForPanels = (columns: number, rows: number): boolean => columns >= 64 && rows >= 19;

/** At 80×24, the panel and the log take all that a floor of 12×7 tiles leaves, with tiles of 4×2 cells. */
export function statusWidthFor(columns: number): number {
  if (columns >= 200) return 42;
  if (columns >= 120) return columns >= 140 ? 34 : 32;
  return columns >= 80 ? 26 : 24;
}

function logSpaceFor(
  columns: number,
  rows: number,
  footerRows: number,
  isEnding: boolean,
  isWordy: boolean,
): LogSpace {
  const width = columns - 2;
  const free = rows - footerRows;
  if (!hasRoomForPanels(columns, rows)) {
    const maxRows = isEnding ? clamp(free, 0, 4) : Math.max(1, free - STATUS_BAR_ROWS - 2);
    const rowsWhenScrolled = isEnding ? free : free - STATUS_BAR_ROWS;
    return {
      width,
      minRows: 1,
      steadyRows: clamp(free - STATUS_BAR_ROWS - WHOLE_MAP_ROWS, Math.min(2, maxRows), 5),
      rowsForCaption: maxRows - 2,
      maxRows,
      rowsWhenScrolled,
      rowsForOpening: isWordy ? maxRows : maxRows - 2,
      rowsForLastTurn: maxRows,
    };
  }
  const minRows = usualLogRows(free - BORDER_ROWS);
  const maxRows = isEnding ? Math.min(minRows + 1, free) : Math.max(minRows, free - PANEL_ROWS);
  const rowsWhenScrolled = Math.min(free, Math.max(MIN_SCROLLED_ROWS, Math.floor(free / 2) - 1));
  const steadyRows = Math.max(minRows, Math.min(minRows + 1, free - BORDER_ROWS - WHOLE_MAP_ROWS, 5));
  return {
    width,
    minRows,
    steadyRows,
    rowsForCaption: maxRows,
    maxRows,
    rowsWhenScrolled,
    rowsForOpening: isWordy ? Math.max(maxRows, free - MIN_STATUS_PANEL_HEIGHT) : maxRows,
    rowsForLastTurn: isWordy ? free : maxRows,
  };
}

/** The map in a border, which also carries the objective or a warning, and the legend. */
function MapPanel({
  session,
  width,
  legend,
  children,
}: {
  session: Session;
  width: number;
  legend: ReactNode;
  children: ReactNode;
}): ReactElement {
  const theme = useTheme();
  const { title, objective, warning, isAlarmed, isOver } = useSession(session, ({ view, progress }) => ({
    title: view.title,
    objective: view.objective,
    // A game with a caption has its warning in the log.
    warning: view.threats > 0 && view.caption.length === 0 ? view.warning : undefined,
    isAlarmed: view.threats > 0 && !progress.outcome,
    isOver: progress.outcome !== undefined,
  }));
  const aside = warning ?? truncate(objective, 28);
  const titleWidth = width - TITLE_MARGINS - (isOver ? 0 : widthOf(aside) + ASIDE_MARGINS);
  const headline = (
    <Text bold color={warning ? theme.danger : theme.good}>
      {aside}
    </Text>
  );
  return (
    <Panel
      title={lastWordsThatFit(title, titleWidth)}
      aside={!isOver && headline}
      legend={legend}
      borderColor={isAlarmed ? theme.danger : theme.border}
      width={width}
      inset={0}
    >
      {children}
    </Panel>
  );
}

export function MapLayout({
  session,
  footerRows,
  isEnding = false,
  offersLegend = false,
  showsLegend = false,
  sidebar,
  inPlaceOfMap,
  paintOverMap,
  signsOnMap,
  logLayout = usualLog,
  isWordy = false,
}: Props): ReactElement {
  const { columns, rows } = useScreen();
  const company = useCompany();
  const chatWidth = company && columns >= MIN_COLUMNS_FOR_CHAT ? Math.floor(columns * CHAT_SHARE) : 0;
  const sidebarWidth = sidebar?.width ?? 0;
  const space = useMemo(() => {
    const usual = logSpaceFor(columns - chatWidth, rows, footerRows, isEnding, isWordy);
    // A sidebar is there to keep the map whole, so the log must not grow into it either.
    return sidebarWidth > 0
      ? {
          ...usual,
          width: usual.width - sidebarWidth,
          maxRows: usual.steadyRows,
          rowsForLastTurn: usual.steadyRows,
        }
      : usual;
  }, [columns, chatWidth, sidebarWidth, rows, footerRows, isEnding, isWordy]);
  const log = useLog(session, space, isEnding ? recapLog : logLayout);
  const statusWidth = statusWidthFor(columns);
  const legend = useWholeLegend(
    session,
    space.width,
    offersLegend && !inPlaceOfMap,
    showsLegend && !inPlaceOfMap,
  );
  const shownRows = (): readonly StyledLine[] => legend ?? log.rows();

  const logMouse = useMouse(useNounClicks(shownRows));
  const { page } = useTheme().palette;
  const logPainter = useMemo(() => new RowPainter(page), [page]);

  function paintLog(area: Area, isIntact: boolean): void {
    const logRows = shownRows().map((line): Ends => [line, []]);
    logPainter.paint(area, logRows, isIntact);
  }

  const legendHeight = Math.min(legend?.length ?? 0, space.rowsWhenScrolled);
  const logHeight = Math.max(log.height, legendHeight, sidebar ? space.steadyRows : 0);
  const height = rows - footerRows - logHeight;
  const showsPanels = hasRoomForPanels(columns, rows) && height >= MIN_MAP_ROWS + BORDER_ROWS;
  const showsStatusPanel = !sidebar && height >= MIN_STATUS_PANEL_HEIGHT;
  const mapWidth = columns - (showsStatusPanel ? statusWidth : sidebarWidth);
  const whole = legend ? 'shown' : offersLegend ? 'offered' : undefined;
  const showsMap = !isEnding || height >= MIN_MAP_ROWS;
  const viewport = <Viewport session={session} paintOver={paintOverMap} signsFor={signsOnMap} />;
  return (
    <>
      <Box height={rows - footerRows} flexShrink={0}>
        <MouseArea flexDirection="column" width={columns - sidebarWidth} flexShrink={0} onWheel={log.onWheel}>
          {inPlaceOfMap ? (
            inPlaceOfMap(height)
          ) : showsPanels ? (
            <Box height={height} flexShrink={0}>
              <MapPanel
                session={session}
                width={mapWidth}
                legend={<Legend session={session} mapWidth={mapWidth} whole={whole} />}
              >
                {viewport}
              </MapPanel>
              {showsStatusPanel && <StatusPanel session={session} width={statusWidth} height={height} />}
            </Box>
          ) : (
            <>
              {!isEnding && <StatusBar session={session} />}
              {showsMap ? viewport : <Spacer />}
            </>
          )}
          <Box height={logHeight} flexShrink={0}>
            <Canvas
              flexGrow={1}
              marginX={1}
              keepsCells
              subscribe={log.subscribe}
              paint={paintLog}
              {...logMouse}
            />
            {chatWidth > 0 && (
              <Box width={chatWidth} paddingRight={1}>
                {company?.chat}
              </Box>
            )}
          </Box>
        </MouseArea>
        {sidebar?.content}
      </Box>
      {company?.bar(chatWidth > 0)}
    </>
  );
}
