import { clamp } from 'es-toolkit';
import { Box, type DOMElement, measureElement, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { ASSISTS, type Usage } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { useTheme } from '../theme.ts';
import { Dialog } from './dialog.tsx';
import type { Hint } from './hints.tsx';
import { cycle } from './use-menu.ts';

const KEYS: readonly Usage[] = [
  ['arrows', 'move'],
  ['space', 'take, escape, wait'],
  ['tab', 'explore; complete'],
  ['esc', 'menu; clear'],
  ['ctrl-p/n', 'history'],
  ['ctrl-c', 'save and close'],
  ['ctrl-z', 'suspend'],
  ['ctrl-l', 'redraw'],
];

/** At this width the keys fit beside the commands. */
const FULL_WIDTH = 80;
const COMMANDS_WIDTH = 48;
const CLOSING_CHARACTERS = [' ', '?', 'q'];

function UsageTable({ title, usages }: { title: string; usages: readonly Usage[] }): ReactElement {
  const theme = useTheme();
  const column = Math.max(...usages.map(([usage]) => usage.length)) + 2;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text bold color={theme.accent}>
        {title}
      </Text>
      {usages.map(([usage, meaning]) => (
        <Box key={usage}>
          <Box width={column} flexShrink={0}>
            <Text bold color={theme.strong}>
              {usage}
            </Text>
          </Box>
          <Text color={theme.text}>{meaning}</Text>
        </Box>
      ))}
    </Box>
  );
}

interface Props {
  readonly games: readonly [Game, ...Game[]];
  onClose(): void;
}

/** The goal, commands and keys of a game. Given several, left and right leaf through them. */
export function Help({ games, onClose }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [game, setGame] = useState(games[0]);
  const [scrolled, setScrolled] = useState(0);
  const [pageRows, setPageRows] = useState(0);
  const page = useRef<DOMElement>(null);
  useLayoutEffect(() => setPageRows(page.current ? measureElement(page.current).height : 0));

  const hiddenRows = Math.max(0, pageRows - (rows - 2));
  const top = clamp(scrolled, 0, hiddenRows);
  useKeys(({ name, text }) => {
    if (name === 'up' || name === 'down') setScrolled(top + (name === 'up' ? -1 : 1));
    else if (name === 'left' || name === 'right') setGame(cycle(games, game, name === 'left' ? -1 : 1));
    else if (name === 'escape' || name === 'enter' || CLOSING_CHARACTERS.includes(text)) onClose();
  });

  const hints: Hint[] = [['esc', 'close']];
  if (hiddenRows > 0) hints.push(['↑↓', 'more']);
  if (games.length > 1) hints.push(['←→', 'other games']);
  const isWide = columns >= FULL_WIDTH;
  return (
    <Dialog title={`Help: ${game.manual.title}`} width={Math.min(columns, FULL_WIDTH)} hints={hints}>
      <Box flexDirection="column" height={hiddenRows > 0 ? rows - 2 : 'auto'} overflowY="hidden">
        <Box ref={page} flexDirection="column" flexShrink={0} marginTop={-top}>
          <Text color={theme.text}>{game.manual.goal}</Text>
          <Box flexDirection={isWide ? 'row' : 'column-reverse'}>
            <Box flexDirection="column" flexShrink={0} width={isWide ? COMMANDS_WIDTH : '100%'}>
              <UsageTable title="Commands" usages={game.manual.commands} />
              <UsageTable title="Assists, which cost no turn" usages={ASSISTS} />
            </Box>
            <UsageTable title="Keys" usages={KEYS} />
          </Box>
        </Box>
      </Box>
    </Dialog>
  );
}
