import { clamp } from 'es-toolkit';
import { Box, type DOMElement, measureElement, Text } from 'ink';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { ASSISTS, type Usage } from '../../engine/commands.ts';
import type { Game, Manual } from '../../engine/game.ts';
import type { Thing } from '../../engine/view.ts';
import { useMouse } from '../../terminal/mouse.tsx';
import { widthOf } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { useIsOnServer } from '../../ui/company.ts';
import { Dialog } from '../../ui/components/dialog.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { cycle } from '../../ui/components/use-menu.ts';
import {
  ACTIONS,
  ASSIST_ACTIONS,
  type KeyAction,
  LOG_ACTIONS,
  MOVES,
  TABLE_ACTIONS,
  USES,
} from '../../ui/keymap/actions.ts';
import { rangeLabel } from '../../ui/keymap/key-names.ts';
import type { Keymap } from '../../ui/keymap/keymap.ts';
import { useActions, useKeymap } from '../../ui/keymap/use-actions.ts';
import { thingStyle } from '../../ui/palettes.ts';
import { textProps, useTheme } from '../../ui/theme.ts';

const SYMBOL_WIDTH = 3;

/** These belong to the prompt and the screen, and are the same in every keymap. */
function fixedKeys(isOnServer: boolean): Usage[] {
  const suspend: Usage[] = isOnServer ? [] : [['ctrl-z', 'suspend']];
  const close: Usage = ['ctrl-c', isOnServer ? 'disconnect' : 'save and close'];
  return [['ctrl-p/n', 'history'], close, ...suspend, ['ctrl-l', 'redraw']];
}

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
    [rangeLabel(USES.map((use) => keymap.label(use))), 'item or ability'],
    ...(takeBack ? [usage('takeBack')] : []),
    ...[...assists, ...LOG_ACTIONS].map(usage),
    ...(keymap.playsByLetters ? [usage('prompt')] : []),
    usage('menu'),
  ];
  return [...usages.filter(([keys]) => keys.trim() !== ''), ...fixedKeys(isOnServer)];
}

/** At this width the keys fit beside the commands. */
const FULL_WIDTH = 80;
const COMMANDS_WIDTH = 48;
const ROWS_A_NOTCH = 3;
/** A longer entry in a table's first column wraps. */
const WIDEST_USAGE = 18;

interface TableProps {
  readonly title: string;
  readonly usages: readonly Usage[];
  /** Given for a glossary: the thing that each row is about, whose symbol is drawn as on the map. */
  readonly things?: readonly Thing[];
}

function UsageTable({ title, usages, things }: TableProps): ReactElement {
  const theme = useTheme();
  const widest = Math.max(...usages.map(([usage]) => widthOf(usage)));
  const column = (things ? widest : Math.min(WIDEST_USAGE, widest)) + 2;
  return (
    <Box flexDirection="column" marginTop={1}>
      <Text bold color={theme.accent}>
        {title}
      </Text>
      {usages.map(([usage, meaning], row) => (
        <Box key={usage}>
          {things?.[row] && (
            <Box width={SYMBOL_WIDTH} flexShrink={0}>
              <Text {...textProps(thingStyle(things[row], theme.palette))}>{things[row].symbol}</Text>
            </Box>
          )}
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

  const hints: KeyHint[] = [[['back'], 'close']];
  if (hiddenRows > 0) hints.push([['up', 'down'], 'more']);
  if (games.length > 1) hints.push([['left', 'right'], 'other games']);
  const { glossary } = game.manual;
  const rules = glossary.map(({ name, rule = '' }): Usage => [name, rule]);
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
              <UsageTable title="Assists: only a walk's steps cost turns" usages={assists} />
            </Box>
            <UsageTable title="Keys" usages={keyUsages(keymap, game.manual, isOnServer)} />
          </Box>
          {glossary.length > 0 && <UsageTable title="What you may meet" usages={rules} things={glossary} />}
        </Box>
      </Box>
    </Dialog>
  );
}
