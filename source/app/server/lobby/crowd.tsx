// The lobby's two lists: the tables, and who is on. A busy server changes them all the time for everyone in the
// lobby, so they are canvases, which paint their own rows again with no React render.

import { groupBy, partition } from 'es-toolkit';
import { type ReactElement, useRef } from 'react';
import type { Point } from '../../../engine/space.ts';
import type { ServerLobby } from '../../../lobby/server-lobby.ts';
import type { TableSummary, Tables } from '../../../lobby/tables.ts';
import { freeSeats, isSeated, ownSeat } from '../../../lobby/tables.ts';
import { Canvas } from '../../../terminal/canvas.tsx';
import { useMouse } from '../../../terminal/mouse.tsx';
import { widthOf, wrap } from '../../../terminal/render/glyphs.ts';
import type { Span } from '../../../terminal/render/ink-colours.ts';
import type { Area, Style } from '../../../terminal/render/surface.ts';
import { usePaused } from '../../../terminal/screen.ts';
import { scrolledTo } from '../../../ui/components/use-scroll-window.ts';
import type { Palette } from '../../../ui/palettes.ts';
import { paintEnds, paintLine } from '../../../ui/styled-line.ts';
import { useTheme } from '../../../ui/theme.ts';

/** Whether a table holds a seat for this visitor, or is short of a player. */
export const isInviting = (table: TableSummary): boolean =>
  ownSeat(table) !== undefined || freeSeats(table, 'explorer') > 0;

const isLive = ({ seats }: TableSummary): boolean => seats.some(({ presence }) => presence === 'here');

function rankOf(table: TableSummary): number {
  if (ownSeat(table)) return 0;
  if (isInviting(table)) return 1;
  return isLive(table) ? 2 : 3;
}

/** The tables, those of most use to this visitor first. */
export const rankedTables = (tables: Tables): TableSummary[] =>
  Object.values(groupBy(tables.list(), rankOf)).flat();

export const playersAt = ({ seats }: TableSummary): string =>
  seats
    .filter(isSeated)
    .map(({ name }) => name)
    .join(', ');

function stateOf(table: TableSummary, palette: Palette): Span {
  const free = freeSeats(table, 'explorer');
  if (ownSeat(table)) return ['your seat', palette.accent];
  if (free > 0) return [`${free} free`, palette.good];
  return [isLive(table) ? `turn ${table.turns + 1}` : 'all away', palette.dim];
}

/** Under a dialog, a list could be painted only with the whole screen, so it waits. */
const useChanges = (tables: Tables): Tables['subscribe'] => (usePaused() ? neverChanges : tables.subscribe);

const neverChanges = (): (() => void) => () => undefined;

const STATE_WIDTH = 10;
const WIDEST_NAME = 16;

function paintTables(
  area: Area,
  shown: readonly TableSummary[],
  selected: string | undefined,
  palette: Palette,
): void {
  const gap = 1 + Math.floor(area.width / 36);
  const gameColumn = 3 + Math.min(WIDEST_NAME, Math.max(...shown.map(({ name }) => name.length))) + gap;
  const playersColumn = gameColumn + Math.max(...shown.map(({ game }) => game.id.length)) + gap;
  for (const [y, table] of shown.entries()) {
    const lit: Style | undefined =
      table.name === selected ? { bold: true, inverse: true, ...palette.accent } : undefined;
    const [state, stateStyle] = stateOf(table, palette);
    if (lit) area.write(0, y, ' ▸'.padEnd(area.width), lit);
    paintLine(area, 3, y, [[table.name, lit ?? palette.strong]], gameColumn - 1);
    area.write(gameColumn, y, table.game.id, lit ?? palette.dim);
    paintLine(
      area,
      playersColumn,
      y,
      [[playersAt(table), lit ?? palette.text]],
      area.width - STATE_WIDTH - 2,
    );
    area.write(area.width - 1 - state.length, y, state, lit ?? stateStyle);
  }
}

function paintWelcome(area: Area, name: string, palette: Palette): void {
  const advice = wrap(
    'Nobody is playing yet. Open a table, and friends can join you or watch.',
    Math.min(40, area.width - 2),
  );
  const rows: Span[] = [
    [`Welcome, ${name}.`, { bold: true, ...palette.accent }],
    ...advice.map((row): Span => [row, palette.text]),
  ];
  const top = Math.max(0, (area.height - rows.length) >> 1);
  for (const [y, row] of rows.entries())
    paintLine(area, Math.max(0, (area.width - widthOf(row[0])) >> 1), top + y, [row]);
}

interface TablesProps extends Pick<ServerLobby, 'tables' | 'me'> {
  /** A table is selected by name, as the list changes under the selection. */
  readonly selected: string | undefined;
  onPoint(table: TableSummary): void;
  onClick(table: TableSummary): void;
  onWheel(by: number): void;
}

/** A row for each table: its name, its game, who is there, and how it stands. */
export function TablesList({ tables, me, selected, onPoint, onClick, onWheel }: TablesProps): ReactElement {
  const { palette } = useTheme();
  const painted = useRef({ first: 0, shown: [] as TableSummary[] });
  const onRow =
    (handle: (table: TableSummary) => void) =>
    ({ y }: Point): void => {
      const table = painted.current.shown[y];
      if (table) handle(table);
    };
  const mouse = useMouse({ onPoint: onRow(onPoint), onClick: onRow(onClick), onWheel });

  function paint(area: Area): void {
    const all = rankedTables(tables);
    const index = all.findIndex(({ name }) => name === selected);
    // If they do not all fit, the last row says how many there are.
    const rows = all.length > area.height ? area.height - 1 : area.height;
    const first = scrolledTo(painted.current.first, Math.max(0, index), all.length, rows);
    const shown = all.slice(first, first + rows);
    painted.current = { first, shown };
    if (all.length === 0) paintWelcome(area, me.name, palette);
    else paintTables(area, shown, selected, palette);
    const count = index < 0 ? `+${all.length - rows} more ` : `${index + 1} of ${all.length} `;
    if (rows < area.height) paintEnds(area, [], [[count, palette.dim]], rows);
  }

  return <Canvas {...mouse} flexGrow={1} subscribe={useChanges(tables)} paint={paint} />;
}

/** Everyone who is connected. Those who are free to play come first, and are brighter. */
export function WhoIsOn({ tables }: Pick<ServerLobby, 'tables'>): ReactElement {
  const { palette } = useTheme();

  function paint(area: Area): void {
    const [free, playing] = partition(tables.whoIsOn(), ({ table }) => table === undefined);
    const counts = [
      `${free.length} in the lobby`,
      ...(playing.length > 0 ? [`${playing.length} at tables`] : []),
    ];
    const lastRow = area.height - counts.length - 1;
    let [x, y] = [0, 0];
    for (const { name, table } of [...free, ...playing]) {
      if (x > 0 && x + widthOf(name) > area.width) [x, y] = [0, y + 1];
      if (y > lastRow) break;
      paintLine(area, x, y, [[name, table === undefined ? palette.good : palette.text]]);
      x += widthOf(name) + 2;
    }
    for (const [row, count] of counts.entries())
      paintLine(area, 0, lastRow + 1 + row, [[count, palette.dim]]);
  }

  return <Canvas flexGrow={1} subscribe={useChanges(tables)} paint={paint} />;
}
