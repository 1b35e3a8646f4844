// The rows of the title screen that a game with scores brings.

import { needsLessons, nextGoal } from '../../scores/career.ts';
import { countedTries, dayOf, streakOn, timeToNextDay } from '../../scores/daily.ts';
import { rankedRuns } from '../../scores/ranking.ts';
import { isFinished, type Run, type ScoredGame } from '../../scores/run.ts';
import { formatNumber } from '../../util/text.ts';
import type { MenuItem } from '../components/use-menu.ts';
import type { Destination } from '../navigation.ts';
import { lessonsOf, type Navigation, onceRead } from '../navigation.ts';

/** The runs are undefined while they are being read, and if they cannot be. */
type Runs = readonly Run[] | undefined;

function playItem({ lobby, go }: Navigation, game: ScoredGame, runs: Runs): MenuItem {
  const { title, tagline } = game.manual;
  const start = (): Destination =>
    needsLessons(lobby.runs(game)) ? lessonsOf(lobby, game) : { screen: 'setup', game };
  const choose = (): void => go(() => onceRead(lobby, start));
  if (!runs || needsLessons(runs)) return { label: title, about: tagline, choose };
  const best = rankedRuns(runs).find(
    ({ edition, players }) => edition === game.scoring.edition && players === 1,
  );
  return {
    label: title,
    detail: best && `best ${formatNumber(best.score)}`,
    about: `${nextGoal(runs, game.scoring)}.`,
    choose,
  };
}

function dailyStatus(runs: readonly Run[], now: Date): Pick<MenuItem, 'detail' | 'about'> {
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

/** The ways to `play` it, and its `records`. */
export function scoredItems(
  navigation: Navigation,
  game: ScoredGame,
  runs: Runs,
  now: Date,
): { play: MenuItem[]; records: MenuItem[] } {
  const { lobby, go } = navigation;
  const opens = (next: () => Destination) => (): void => go(() => onceRead(lobby, next));
  const play = [playItem(navigation, game, runs)];
  if (game.maps.daily) {
    play.push({
      label: game.maps.nameOf(game.maps.daily),
      ...dailyStatus(runs ?? [], now),
      // The day that the row shows, so that a key pressed on the stroke of midnight spends no try.
      choose: opens(() => ({ screen: 'play', live: lobby.startDaily(game, dayOf(now)) })),
    });
  }
  const records = [
    {
      label: 'Scores',
      about: 'Your best runs, and your streak.',
      choose: opens(() => ({ screen: 'scores', game })),
    },
    {
      label: 'Bestiary',
      about: 'All that you have met down there.',
      choose: opens(() => ({ screen: 'bestiary', game })),
    },
  ];
  return { play, records };
}
