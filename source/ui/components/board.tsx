import { clamp } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import type { Session } from '../../match/session.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { asManyAsFit, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { logRows } from './log.ts';
import { Panel } from './panel.tsx';
import { Rows } from './rows.tsx';
import { StatusBar, StatusPanel } from './status-panel.tsx';
import { Viewport } from './viewport.tsx';

interface Props {
  readonly session: Session;
  /** What goes at the bottom, and how many rows that is. */
  readonly children: ReactNode;
  readonly footerRows: number;
  readonly showLog?: boolean;
}

/** The fewest rows that the status panel can do with. */
const PANEL_ROWS = 12;
const BAR_ROWS = 3;
/** Less map than this is a sliver, and better left out. */
const LEAST_MAP_ROWS = 3;

/** The map, the status and the log, for live play and for replays alike. */
export function Board({ session, children, footerRows, showLog = true }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const snapshot = useSession(session);
  const { view, progress } = snapshot;
  const theme = useTheme();

  const roomy = columns >= 64 && rows >= 19;
  const free = rows - footerRows;
  const least = roomy ? clamp(Math.floor(rows / 8), 4, 7) : 1;
  const most = Math.max(least, free - (roomy ? PANEL_ROWS : BAR_ROWS + 2));
  const log = showLog
    ? logRows(
        snapshot,
        session.game.manual.goal,
        { width: columns - 2, least, ample: roomy ? most : most - 2, most },
        theme,
      )
    : [];
  const height = free - log.length;
  const panelled = roomy && height >= LEAST_MAP_ROWS + 2;
  const statusWidth = columns >= 120 ? 32 : 24;

  const legend = view.legend.map(
    ({ symbol, role, name }): StyledLine => [
      [symbol, theme.roles[role]],
      [` ${truncate(name, 14)}`, theme.dim],
    ],
  );
  const alarmed = view.threats > 0 && !progress.outcome;
  const headline: StyledLine =
    alarmed && view.caption.length === 0
      ? [[view.warning ?? '', theme.danger]]
      : [[truncate(view.objective, 28), theme.good]];

  return (
    <>
      {!panelled && showLog && <StatusBar session={session} width={columns} />}
      {panelled ? (
        <Box height={height} flexShrink={0}>
          <Panel
            title={view.title}
            aside={progress.outcome ? [] : headline}
            footer={asManyAsFit(legend, columns - statusWidth - 6, ['  ', {}])}
            edge={alarmed ? { fg: theme.danger.fg } : undefined}
            flexGrow={1}
            paddingX={1}
          >
            <Viewport session={session} />
          </Panel>
          {height >= PANEL_ROWS && <StatusPanel session={session} width={statusWidth} height={height} />}
        </Box>
      ) : showLog || height >= LEAST_MAP_ROWS ? (
        <Viewport session={session} />
      ) : (
        <Box flexGrow={1} />
      )}
      <Rows marginX={1} rows={log} />
      {children}
    </>
  );
}
