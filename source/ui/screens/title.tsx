import { attempt, memoize } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import { type ReactElement, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import { needsLessons, nextGoal } from '../../scores/career.ts';
import { countedTries, dayOf, streakOn, timeToNextDay } from '../../scores/daily.ts';
import { rankedRuns } from '../../scores/ranking.ts';
import type { Run, ScoredGame } from '../../scores/run.ts';
import { isFinished, isScored } from '../../scores/run.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { useScreen } from '../../terminal/screen.ts';
import { formatNumber } from '../../util/text.ts';
import { paintBackdrop } from '../art/backdrop.ts';
import { Hints, type KeyHint } from '../components/hints.tsx';
import { Logo, logoFor, PlainLogo } from '../components/logo.tsx';
import { MenuList } from '../components/menu.tsx';
import { Modal } from '../components/modal.tsx';
import { type MenuItem, useFocusedMenu } from '../components/use-menu.ts';
import { useActions } from '../keymap/use-actions.ts';
import { useNavigation } from '../shell.tsx';
import { useTheme } from '../theme.ts';
import { useNow } from '../use-now.ts';
import { useMainMenu } from './main-menu.tsx';
import { newGame } from './names.tsx';
import { PlayScreen } from './play.tsx';
import { onceRead, useScanStep } from './reading.tsx';
import { OwnRecordings } from './recordings.tsx';

const MENU_WIDTH = 32;

/** The logo and the menu, in a torchlit doorway if there is room for it. */
function TitleMenu({ items, onHelp }: { items: readonly MenuItem[]; onHelp(): void }): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const menu = useFocusedMenu(items);
  useActions({ help: onHelp });
  const hints: KeyHint[] = [
    [['up', 'down'], 'choose'],
    [['confirm'], 'go'],
    ['ctrl-c', 'close'],
  ];

  const { showsArt, scale, logoRows } = logoFor(columns, rows);
  // Under the list are a row about its selection, and the hints. Plain lettering has a blank row after it.
  const freeRows = rows - logoRows - (showsArt ? 2 : 3);
  const listRows = Math.min(items.length, freeRows);
  const spareRows = freeRows - listRows;
  // A little above the middle looks centred.
  const top = Math.round(spareRows / 2.2);
  return (
    <Canvas
      flexGrow={1}
      flexDirection="column"
      paddingTop={top}
      paint={(area) => showsArt && paintBackdrop(area, top + logoRows - 1, theme.palette)}
    >
      {showsArt && <Logo scale={scale} />}
      <Box flexDirection="column" alignItems="center">
        {!showsArt && (
          <Box marginBottom={1}>
            <PlainLogo />
          </Box>
        )}
        <MenuList items={items} menu={menu} width={MENU_WIDTH} height={listRows} />
        <Box marginTop={spareRows > top ? 1 : 0}>
          <Text color={theme.dim} wrap="truncate">
            {items[menu.selected]?.about}
          </Text>
        </Box>
      </Box>
      <Spacer />
      <Hints centred hints={hints} />
    </Canvas>
  );
}

function aboutDaily(runs: readonly Run[], now: Date): Pick<MenuItem, 'detail' | 'about'> {
  const today = dayOf(now);
  const counted = countedTries(runs).get(today);
  const streak = streakOn(today, runs);
  if (!counted) {
    const about =
      streak > 0 ? `Play today for a streak of ${streak + 1}.` : 'The same for everyone. One try counts.';
    return { detail: today, about };
  }
  if (!isFinished(counted)) return { detail: 'under way', about: "Carry on with today's try." };
  return {
    detail: `done: ${formatNumber(counted.score)}`,
    about: `Streak ${streak}. Next in ${timeToNextDay(now)}.`,
  };
}

function aboutScoredGame(
  runs: readonly Run[],
  { manual, scoring }: ScoredGame,
): Pick<MenuItem, 'detail' | 'about'> {
  if (needsLessons(runs)) return { about: manual.tagline };
  const best = rankedRuns(runs).find(({ edition, players }) => edition === scoring.edition && players === 1);
  return { detail: best && `best ${formatNumber(best.score)}`, about: `${nextGoal(runs, scoring)}.` };
}

export function TitleScreen({ lobby }: { lobby: Lobby }): ReactElement {
  const { go, setupFor } = useNavigation();
  const menu = useMainMenu(lobby, <OwnRecordings lobby={lobby} />);
  // If the recordings cannot be read, the rows that need them say why when they are chosen.
  const [[, scan]] = useState(() => attempt(() => lobby.scan()));
  const [unfinished] = useState(() => (scan ? lobby.unfinished() : undefined));
  const isRead = useScanStep(scan ?? undefined, 1) === undefined;
  const now = useNow();
  // Another window may have played, so the runs are read again each minute.
  const runsOf = useMemo(
    () => memoize((game: ScoredGame) => (isRead && attempt(() => lobby.runs(game))[1]) || []),
    [isRead, now],
  );

  function waysToPlay(game: Game): MenuItem[] {
    const { title: label, tagline } = game.manual;
    if (!isScored(game)) return [{ label, about: tagline, choose: () => go(() => setupFor(game)) }];
    const opens = (next: () => ReactElement) => (): void => go(() => onceRead(lobby, next));
    const start = (): ReactElement =>
      needsLessons(lobby.runs(game))
        ? newGame(lobby, lobby.standardMap(game), game.scoring.withLessons)
        : setupFor(game);
    // The day that the row shows, so that a key pressed on the stroke of midnight spends no try.
    const startDaily = (): ReactElement => (
      <PlayScreen lobby={lobby} live={lobby.startDaily(game, dayOf(now))} />
    );
    const { daily, nameOf } = game.maps;
    return [
      { label, ...aboutScoredGame(runsOf(game), game), choose: opens(start) },
      ...(daily
        ? [{ label: nameOf(daily), ...aboutDaily(runsOf(game), now), choose: opens(startDaily) }]
        : []),
    ];
  }

  const items = [...menu.games.flatMap(waysToPlay), ...menu.items];
  if (unfinished) {
    items.unshift({
      label: 'Continue',
      detail: unfinished.game,
      about: `${unfinished.map.slice(0, 24)}, turn ${unfinished.turns + 1}.`,
      choose: () => go(() => <PlayScreen lobby={lobby} live={lobby.resume(unfinished.id)} />),
    });
  }
  return (
    <Modal dialog={menu.dialog}>
      <TitleMenu items={items} onHelp={menu.openHelp} />
    </Modal>
  );
}
