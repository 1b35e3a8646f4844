// The status panel of a game with hearts and actions. Some of it changes on every move, so it is one canvas.

import { Text } from 'ink';
import { type ReactElement, useMemo } from 'react';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import type { Area } from '../../terminal/render/surface.ts';
import { useShownSeed } from '../company.ts';
import { Panel } from '../components/panel.tsx';
import { useKeymap } from '../keymap/use-actions.ts';
import { BLANK_ROW, RowPainter } from '../row-painter.ts';
import type { Ends } from '../styled-line.ts';
import { textProps, useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { shareRows } from './sections.ts';
import { statusLine } from './vitals.ts';
import { type PaintedSection, type VitalsFormat, vitalsSections } from './vitals-sections.ts';

/** From this height, there is a blank row above each heading. */
const MIN_TALL_HEIGHT = 26;

function rowsOf(
  { heading, count = 0, blocks }: PaintedSection,
  { palette, width, isTall }: VitalsFormat,
): Ends[] {
  const rows = blocks.flatMap(({ content }) => content);
  if (!heading || rows.length === 0) return rows;
  const label = count > 1 ? `${heading} (${count}) ` : `${heading} `;
  const rule = '─'.repeat(Math.max(0, width - label.length));
  return [
    ...(isTall ? [BLANK_ROW] : []),
    [
      [
        [label, palette.dim],
        [rule, palette.border],
      ],
      [],
    ],
    ...rows,
  ];
}

interface Props {
  readonly session: Session;
  readonly width: number;
  readonly height: number;
}

export function VitalsPanel({ session, width, height }: Props): ReactElement {
  const { palette } = useTheme();
  const keymap = useKeymap();
  const seed = useShownSeed(session);
  const { glossary = [] } = session.game.manual;
  const isTall = height >= MIN_TALL_HEIGHT;
  const [status] = statusLine(
    useSession(session, ({ runStatus }) => runStatus),
    palette,
  );
  const painter = useMemo(() => new RowPainter(palette.page), [palette]);

  function paint(area: Area, isIntact: boolean): void {
    const format = { width: area.width, palette, keymap, seed, glossary, isTall };
    const gap = isTall ? 1 : 0;
    const sections = shareRows(vitalsSections(session.snapshot(), format), area.height - gap, 1 + gap);
    const rows = sections.map((section) => rowsOf(section, format));
    const foot = rows.pop() ?? [];
    const head = rows.flat();
    const between = new Array<Ends>(Math.max(0, area.height - head.length - foot.length)).fill(BLANK_ROW);
    painter.paint(area, [...head, ...between, ...foot], isIntact);
  }

  return (
    <Panel
      title="Status"
      footer={status && <Text {...textProps(status[1])}>{status[0]}</Text>}
      width={width}
      flexShrink={0}
    >
      <Canvas flexGrow={1} keepsCells subscribe={session.subscribe} paint={paint} />
    </Panel>
  );
}
