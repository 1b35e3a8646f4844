import { attempt, memoize } from 'es-toolkit';
import { type ReactElement, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { hasDaily } from '../../extras/daily.ts';
import { isScored, type ScoredGame } from '../../extras/scoring.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import { needsLessons, nextGoal } from '../../scores/career.ts';
import { countedTries, dayOf, streakOn, timeToNextDay } from '../../scores/daily.ts';
import { rankedRuns } from '../../scores/ranking.ts';
import { isFinished, type Run } from '../../scores/run.ts';
import { Modal } from '../../ui/components/modal.tsx';
import type { MenuItem } from '../../ui/components/use-menu.ts';
import { formatNumber } from '../../util/text.ts';
import { useNavigation } from '../shell.tsx';
import { useNow } from '../use-now.ts';
import { useMainMenu } from './main-menu.tsx';
import { newGame } from './names.tsx';
import { ownDaily, PlayScreen } from './play.tsx';
import { onceRead, useScanStep } from './reading.tsx';
import { OwnRecordings } from './recordings.tsx';
import { type TitleItem, TitleMenu } from './title-menu.tsx';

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

function aboutScoredGame(runs: readonly Run[], { scoring }: ScoredGame): Pick<MenuItem, 'detail' | 'about'> {
  if (needsLessons(runs)) return { about: 'New here? It begins with a few lessons.' };
  const best = rankedRuns(runs).find(({ edition, players }) => edition === scoring.edition && players === 1);
  return {
    detail: best && `best ${formatNumber(best.score)}`,
    about: `Next goal: ${nextGoal(runs, scoring)}.`,
  };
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

  // A newcomer is offered a game that keeps score, as that has lessons.
  const [firstGame] = useState(() => (scan && lobby.lastPlayed()) ?? lobby.games.find(isScored));
  const opens = (next: () => ReactElement) => (): void => go(() => onceRead(lobby, next));

  const openDaily = opens(() => ownDaily(lobby));

  function scoredItems(game: ScoredGame): [card: MenuItem, ...extras: MenuItem[]] {
    const lessons = (): ReactElement => newGame(lobby, lobby.standardMap(game), game.scoring.withLessons);
    const start = (): ReactElement => (needsLessons(lobby.runs(game)) ? lessons() : setupFor(game));
    return [
      { label: game.manual.title, ...aboutScoredGame(runsOf(game), game), choose: opens(start) },
      ...(hasDaily(game)
        ? [{ label: game.daily.name, ...aboutDaily(runsOf(game), now), choose: openDaily }]
        : []),
      { label: 'Lessons', about: 'A few small rooms that teach the game.', choose: opens(lessons) },
      ...menu.recordsOf(game),
    ];
  }

  function itemsOf(game: Game): TitleItem[] {
    const [card, ...extras] = isScored(game)
      ? scoredItems(game)
      : [
          {
            label: game.manual.title,
            about: 'Choose a map, and play.',
            choose: () => go(() => setupFor(game)),
          },
        ];
    const resume = unfinished?.game === game.id && {
      label: 'Continue',
      about: `${unfinished.map.slice(0, 24)}, turn ${unfinished.turns + 1}.`,
      choose: () => go(() => <PlayScreen lobby={lobby} live={lobby.resume(unfinished.id)} />),
    };
    return [
      { ...card, place: 'card', game },
      ...(resume ? [{ ...resume, place: 'continue', game } as const] : []),
      ...extras.map((item): TitleItem => ({ ...item, place: 'extra', game })),
    ];
  }

  const items = [
    ...lobby.games.flatMap(itemsOf),
    ...menu.items.map((item): TitleItem => ({ ...item, place: 'common' })),
  ];
  // A game starts on its Continue, if it has one, or else on its card.
  const start = items.findLastIndex(({ game, place, label }) =>
    menu.cameFrom ? label === menu.cameFrom : game && game === firstGame && place !== 'extra',
  );
  return (
    <Modal dialog={menu.dialog}>
      <TitleMenu
        items={items}
        start={Math.max(0, start)}
        actions={{ help: menu.openHelp, daily: lobby.games.some(hasDaily) && openDaily }}
      />
    </Modal>
  );
}
