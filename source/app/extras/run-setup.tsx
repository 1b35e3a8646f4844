import { Box, Text } from 'ink';
import { type ReactElement, useState } from 'react';
import type { Options } from '../../engine/options.ts';
import type { ScoredGame } from '../../extras/scoring.ts';
import { goalsLeft, needsLessons, nextGoal } from '../../scores/career.ts';
import { areComparable, rankedRuns } from '../../scores/ranking.ts';
import { type Run, reachOf } from '../../scores/run.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { Backdrop, Dialog } from '../../ui/components/dialog.tsx';
import type { KeyHint } from '../../ui/components/hints.tsx';
import { MenuList, MenuNote } from '../../ui/components/menu.tsx';
import { type MenuItem, useMenu } from '../../ui/components/use-menu.ts';
import { useKeymap } from '../../ui/keymap/use-actions.ts';
import { useTheme } from '../../ui/theme.ts';
import { capitalise, formatNumber } from '../../util/text.ts';
import { MenuDialog } from '../screens/menu-dialog.tsx';
import { lockOn, optionItems } from '../screens/option-items.ts';
import type { SetupProps } from '../screens/setup.tsx';
import { useNavigation } from '../shell.tsx';

const WIDTH = 48;

/** The best ranked run with these options, in today's edition. */
function bestWith(options: Options, runs: readonly Run[], { scoring }: ScoredGame): Run | undefined {
  return rankedRuns(runs).find(
    (run) =>
      run.origin !== 'daily' &&
      areComparable(run, { edition: scoring.edition, players: options.players ?? 1 }) &&
      Object.entries(run.category).every(([name, value]) => options[name] === value),
  );
}

/** Choosing how to play a game that keeps score, from what has been opened so far. */
export function RunSetupScreen({
  lobby,
  game,
  notes,
  onPlay,
}: SetupProps & { game: ScoredGame }): ReactElement {
  const { go, goHome, setupFor } = useNavigation();
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const keymap = useKeymap();
  const [runs] = useState(() => lobby.runs(game));
  const locks = goalsLeft(runs, game.scoring);
  const lockAmong = (chosen: Options): string | undefined =>
    Object.entries(chosen).flatMap(([option, value]) => lockOn(locks, option, value)?.text ?? [])[0];
  const [options, setOptions] = useState<Options>(() => {
    const defaults = Object.fromEntries(
      game.options.menu.map(({ option, values }) => [option, values[0]?.value]),
    );
    const remembered = { ...defaults, ...lobby.settings().options[game.id] };
    return lockAmong(remembered) ? defaults : remembered;
  });
  const lock = lockAmong(options);

  function change(changed: Options): void {
    setOptions(changed);
    if (!lockAmong(changed)) lobby.remember({ options: { ...lobby.settings().options, [game.id]: changed } });
  }

  function play(): void {
    if (!lock) onPlay(lobby.standardMap(game), options);
  }

  const goDown: MenuItem = {
    label: 'Go down',
    detail: lock && 'locked',
    about: game.manual.tagline,
    choose: play,
  };
  const settings = optionItems(game, options, change, { locks, notes });
  const lessons: MenuItem = {
    label: 'Lessons',
    about: 'A few small rooms that teach the game, and then a run on your own.',
    choose: () => onPlay(lobby.standardMap(game), game.scoring.withLessons),
  };
  // Only a server's host adds maps to the game's standard one.
  const [floors] = useState(() => lobby.bundledMaps(game).slice(1));
  const floorItems = floors.map((map) => ({
    label: map.title,
    about: `${capitalise(map.about)}.`,
    choose: () => onPlay(map, { players: options.players }),
  }));
  const floorsDialog = (
    <MenuDialog title="Shared floors" items={floorItems} onClose={() => go(() => setupFor(game))} />
  );
  const shared: MenuItem[] =
    floors.length === 0
      ? []
      : [
          {
            label: 'Shared floors',
            about: 'Single floors and puzzles from the host.',
            choose: () =>
              go(() => (
                <>
                  <Backdrop />
                  {floorsDialog}
                </>
              )),
          },
        ];
  // A newcomer to a server gets here without passing the title screen, which would have begun with the lessons.
  const items = needsLessons(runs)
    ? [lessons, goDown, ...settings, ...shared]
    : [goDown, ...settings, lessons, ...shared];
  const menu = useMenu(items);
  const selected = items[menu.selected];
  useKeys((key) => {
    if (keymap.means(key, 'back')) return goHome();
    return selected?.change && keymap.means(key, 'confirm') ? play() : menu.press(key);
  });
  const hints: KeyHint[] = [
    [['confirm'], 'play'],
    selected?.change ? [['left', 'right'], 'change'] : [['up', 'down'], 'choose'],
    [['back'], 'back'],
  ];

  const best = bestWith(options, runs, game);
  const record = best
    ? `Your best like this: ${formatNumber(best.score)} (${reachOf(best, game.scoring)})`
    : 'No score like this yet';
  const width = Math.min(columns, WIDTH);
  const spacing = rows >= 16 ? 1 : 0;
  return (
    <>
      <Backdrop />
      <Dialog title={game.manual.title} width={width} hints={hints}>
        <Box flexDirection="column" alignItems="center" marginY={spacing} rowGap={spacing}>
          <MenuList items={items} menu={menu} width={width - 4} />
          <MenuNote item={selected} width={width - 4} />
          <Box flexDirection="column" alignItems="center">
            <Text bold={Boolean(lock)} color={lock ? theme.danger : theme.text} wrap="truncate">
              {lock ? `Locked. ${lock}.` : record}
            </Text>
            <Text color={theme.accent} wrap="truncate">
              Next goal: {nextGoal(runs, game.scoring)}
            </Text>
          </Box>
        </Box>
      </Dialog>
    </>
  );
}
