import { clamp } from 'es-toolkit';
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { TableVisit } from '../../../lobby/tables.ts';
import { useScreen } from '../../../terminal/screen.ts';
import type { KeyHint } from '../../components/hints.tsx';
import { Panel } from '../../components/panel.tsx';
import { useKeymap } from '../../keymap/use-actions.ts';
import { useTheme } from '../../theme.ts';
import { useSelected } from '../../use-session.ts';
import { AUDIENCES, ChatField, ChatLog } from './chat.tsx';
import { TableBar } from './table-bar.tsx';

interface Props {
  readonly visit: TableVisit;
  /** What has been typed so far. */
  readonly draft: string;
  onClose(): void;
}

/** The chat in full, over the foot of the screen. The map stays in view, and so does the countdown. */
export function ChatPanel({ visit, draft, onClose }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const audience = useSelected(visit, (snapshot) => snapshot.audience);
  const height = clamp(Math.floor(rows / 5), 7, 12);
  const hints: KeyHint[] = [
    ['enter', 'say it'],
    [keymap.label('back'), 'close'],
  ];
  return (
    <Box
      position="absolute"
      marginTop={rows - height}
      width={columns}
      height={height}
      flexDirection="column"
      backgroundColor={theme.page}
    >
      <Panel title="Chat" flexGrow={1} inset={0} borderColor={theme.accent} hints={hints}>
        <Box flexGrow={1} marginX={1}>
          <ChatLog table={visit} />
        </Box>
        <ChatField
          initial={draft}
          visit={visit}
          placeholder={`type to ${AUDIENCES[audience]}`}
          actions={{ back: onClose }}
          onDone={onClose}
        />
      </Panel>
      <TableBar table={visit} isChatShown />
    </Box>
  );
}
