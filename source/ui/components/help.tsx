import { clamp } from 'es-toolkit';
import { Box, type DOMElement, measureElement, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { ASSISTS, type Usage } from '../../engine/commands.ts';
import type { Game, Manual } from '../../engine/game.ts';
import type { Thing } from '../../engine/view.ts';
import { useMouse } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useIsOnServer } from '../company.ts';
import {
  ACTIONS,
  ASSIST_ACTIONS,
  type KeyAction,
  LOG_ACTIONS,
  MOVES,
  TABLE_ACTIONS,
  USES,
} from '../keymap/actions.ts';
import { rangeLabel } from '../keymap/key-names.ts';
import type { Keymap } from '../keymap/keymap.ts';
import { useActions, useKeymap } from '../keymap/use-actions.ts';
import { thingStyle } from '../palettes.ts';
import { textProps, useTheme } from '../theme.ts';
import { Dialog } from './dialog.tsx';
import type { KeyHint } from './hints.tsx';
import { cycle } from './use-menu.ts';

const SYMBOL_WIDTH = 3;

/** Every kind of thing in a game: its symbol as the map draws it, its name and its rule. */
function Glossary({ things }: { things: readonly Thing[] }): ReactElement {
  const theme = useTheme();
  const nameWidth = Math.max(...things.map(({ name }) => widthOf(name))) + 2;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text bold color={theme.accent}>
        What you may meet
      </Text>
      {things.map((thing) => (
        <Box key={thing.name}>
          <Box width={SYMBOL_WIDTH} flexShrink={0}>
            <Text {...textProps(thingStyle(thing, theme.palette))}>{thing.symbol}</Text>
          </Box>
          <Box width={nameWidth} flexShrink={0}>
            <Text bold color={theme.strong}>
              {thing.name}
            </Text>
          </Box>
          <Text color={theme.text}>{thing.rule}</Text>
        </Box>
      ))}
    </Box>
  );
}

/** These belong to the prompt and the screen, and are the same in every keymap. */
const FIXED_KEYS: readonly Usage[] = [
  ['ctrl-p/n', 'history'],
  ['ctrl-c', 'save and close'],
  ['ctrl-z', 'suspend'],
  ['ctrl-l', 'redraw'],
];

const FIXED_KEYS_ON_SERVER: readonly Usage[] = [
  ['ctrl-p/n', 'history'],
  ['ctrl-c', 'disconnect'],
  ['ctrl-l', 'redraw'],
];

function tableUsages(keymap: Keymap): Usage[] {
  return [
    ...TABLE_ACTIONS.map((action): Usage => [keymap.label(action), ACTIONS[action].does]),
    ['right click', 'mark that place'],
    ['say WORDS', 'chat, from the prompt'],
    [keymap.label('takeBack'), 'clear the moves you queued'],
  ];
}

/** A server's tables have no undo. */
function keyUsages(keymap: Keymap, { takeBack }: Manual, isOnServer: boolean): Usage[] {
  const assists = ASSIST_ACTIONS.filter((action) => !isOnServer || action !== 'undo');
  const usage = (action: KeyAction): Usage => [keymap.keysOf(action).join(' '), ACTIONS[action].does];
  const usages: Usage[] = [
    [keymap.label(...MOVES), 'move'],
    usage('act'),
    [rangeLabel(USES.map((use) => keymap.label(use))), 'use an item'],
    ...(takeBack ? [usage('takeBack')] : []),
    ...[...assists, ...LOG_ACTIONS].map(usage),
    ...(keymap.playsByLetters ? [usage('prompt')] : []),
    usage('menu'),
  ];
  return [
    ...usages.filter(([keys]) => keys.trim() !== ''),
    ...(isOnServer ? FIXED_KEYS_ON_SERVER : FIXED_KEYS),
  ];
}

/** At this width the keys fit beside the commands. */
const FULL_WIDTH = 80;
const COMMANDS_WIDTH = 48;
const ROWS_A_NOTCH = 3;
/** A longer entry in a table's first column wraps. */
const WIDEST_USAGE = 18;

function UsageTable({ title, usages }: { title: string; usages: readonly Usage[] }): ReactElement {
  const theme = useTheme();
  const column = Math.min(WIDEST_USAGE, Math.max(...usages.map(([usage]) => usage.length))) + 2;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text bold color={theme.accent}>
        {title}
      </Text>
      {usages.map(([usage, meaning]) => (
        <Box key={usage}>
          <Box width={column} flexShrink={0} paddingRight={2}>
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
  /** The game whose page it opens on, if not the first. */
  readonly first?: Game | undefined;
  onClose(): void;
}

/** The goal, commands, keys and glossary of a game. Given several, left and right leaf through them. */
export function Help({ games, first = games[0], onClose }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [game, setGame] = useState(first);
  const [scrolled, setScrolled] = useState(0);
  const [pageRows, setPageRows] = useState(0);
  const page = useRef<DOMElement>(null);
  useLayoutEffect(() => setPageRows(page.current ? measureElement(page.current).height : 0));

  const hiddenRows = Math.max(0, pageRows - (rows - 2));
  const top = clamp(scrolled, 0, hiddenRows);
  const scroll = (by: number): void => setScrolled(clamp(top + by, 0, hiddenRows));
  const keymap = useKeymap();
  useActions({
    up: () => scroll(-1),
    down: () => scroll(1),
    pageUp: () => scroll(3 - rows),
    pageDown: () => scroll(rows - 3),
    first: () => scroll(-hiddenRows),
    last: () => scroll(hiddenRows),
    left: () => setGame(cycle(games, game, -1)),
    right: () => setGame(cycle(games, game, 1)),
    back: onClose,
    confirm: onClose,
    act: onClose,
    help: onClose,
    leave: onClose,
  });
  const mouse = useMouse({ onWheel: (by) => scroll(by * ROWS_A_NOTCH) });

  const hints: KeyHint[] = [[keymap.label('back'), 'close']];
  if (hiddenRows > 0) hints.push([keymap.label('up', 'down'), 'more']);
  if (games.length > 1) hints.push([keymap.label('left', 'right'), 'other games']);
  const { glossary } = game.manual;
  const isOnServer = useIsOnServer();
  const assists = ASSISTS.filter(([word]) => !isOnServer || word !== 'undo');
  const isWide = columns >= FULL_WIDTH;
  return (
    <Dialog title={`Help: ${game.manual.title}`} width={Math.min(columns, FULL_WIDTH)} hints={hints}>
      <Box {...mouse} flexDirection="column" height={hiddenRows > 0 ? rows - 2 : 'auto'} overflowY="hidden">
        <Box ref={page} flexDirection="column" flexShrink={0} marginTop={-top}>
          <Text color={theme.text}>{game.manual.goal}</Text>
          <Box flexDirection={isWide ? 'row' : 'column-reverse'}>
            <Box
              flexDirection="column"
              flexShrink={0}
              width={isWide ? COMMANDS_WIDTH : '100%'}
              paddingRight={isWide ? 2 : 0}
            >
              {isOnServer && <UsageTable title="At a table" usages={tableUsages(keymap)} />}
              <UsageTable title="Commands" usages={game.manual.commands} />
              <UsageTable title="Assists, which cost no turn" usages={assists} />
            </Box>
            <UsageTable title="Keys" usages={keyUsages(keymap, game.manual, isOnServer)} />
          </Box>
          {glossary.length > 0 && <Glossary things={glossary} />}
        </Box>
      </Box>
    </Dialog>
  );
}
