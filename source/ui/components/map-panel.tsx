import { Text } from 'ink';
import type { ReactElement } from 'react';
import type { Session } from '../../match/session.ts';
import { truncate } from '../../terminal/render/glyphs.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Legend } from './legend.tsx';
import { Panel } from './panel.tsx';
import { Viewport } from './viewport.tsx';

/** The map in a border, which also carries the objective or a warning, and the legend. */
export function MapPanel({ session, width }: { session: Session; width: number }): ReactElement {
  const theme = useTheme();
  const { title, objective, warning, isAlarmed, isOver } = useSession(session, ({ view, progress }) => ({
    title: view.title,
    objective: view.objective,
    // A game with a caption has its warning in the log.
    warning: view.threats > 0 && view.caption.length === 0 ? view.warning : undefined,
    isAlarmed: view.threats > 0 && !progress.outcome,
    isOver: progress.outcome !== undefined,
  }));
  const headline = (
    <Text bold color={warning ? theme.danger : theme.good}>
      {warning ?? truncate(objective, 28)}
    </Text>
  );
  return (
    <Panel
      title={title}
      aside={!isOver && headline}
      footer={<Legend session={session} width={width - 6} />}
      borderColor={isAlarmed ? theme.danger : theme.border}
      width={width}
      inset={0}
    >
      <Viewport session={session} />
    </Panel>
  );
}
