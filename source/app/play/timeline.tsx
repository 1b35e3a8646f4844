import type { ReactElement } from 'react';
import type { Role } from '../../engine/art.ts';
import type { Milestone } from '../../engine/events.ts';
import type { Replay } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useMouse } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { useTheme } from '../../ui/theme.ts';
import { memoizeWeak } from '../../util/lists.ts';

/** The sign for each milestone, from the least important to the most. */
const SIGNS: Readonly<Record<Milestone, { readonly glyph: string; readonly role: Role }>> = {
  gold: { glyph: '•', role: 'treasure' },
  item: { glyph: '•', role: 'gear' },
  fight: { glyph: '/', role: 'trace' },
  key: { glyph: 'K', role: 'locked' },
  level: { glyph: '▼', role: 'locked' },
  capture: { glyph: 'X', role: 'trace' },
  win: { glyph: 'W', role: 'locked' },
  loss: { glyph: 'X', role: 'trace' },
};

/** Where milestones share a cell, the most important is drawn last, and so shows. */
const inDrawingOrder = memoizeWeak((milestones: Replay['milestones']) =>
  Object.keys(SIGNS).flatMap((kind) => milestones.filter(({ milestone }) => milestone === kind)),
);

/** Where a replay is, with its milestones along the way. A click seeks. `status` says what the viewer is doing. */
export function Timeline({ replay, status }: { replay: Replay; status?: string }): ReactElement {
  const { palette } = useTheme();

  /** The track lies between the status and the count of turns. */
  function layOut(columns: number): { label: string; count: string; left: number; width: number } {
    const total = String(replay.furthestTurn);
    const count = ` ${String(replay.snapshot().progress.turns).padStart(total.length)}/${total}`;
    const label = status ? `${status.padEnd(7)} ` : '';
    const left = widthOf(label);
    return { label, count, left, width: Math.max(2, columns - left - count.length) };
  }

  const mouse = useMouse({
    onClick({ x }, box) {
      const { left, width } = layOut(box.width);
      if (x >= left) replay.seek(Math.round(((x - left) / (width - 1)) * replay.length));
    },
  });

  function paint(area: Area): void {
    const { label, count, left, width } = layOut(area.width);
    area.write(0, 0, label, palette.accent);
    const columnOf = (position: number): number =>
      left + Math.round((position / Math.max(1, replay.length)) * (width - 1));
    const head = columnOf(replay.position);

    area.write(left, 0, '─'.repeat(width), palette.border);
    area.write(left, 0, '━'.repeat(head - left), palette.roles.ally);
    for (const { position, milestone } of inDrawingOrder(replay.milestones)) {
      const { glyph, role } = SIGNS[milestone];
      area.put(columnOf(position), 0, glyph, palette.roles[role]);
    }
    area.put(head, 0, '◆', palette.strong);
    area.write(left + width, 0, count, palette.text);
  }

  return (
    <Canvas {...mouse} height={1} flexShrink={0} marginX={1} subscribe={replay.subscribe} paint={paint} />
  );
}
