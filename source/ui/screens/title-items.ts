// The rows of the title screen that a game with scores brings.
import { needsLessons, nextGoal } from '../../scores/career.ts';
import { countedTries, dayOf, streakOn } from '../../scores/daily.ts';
import { rankedRuns } from '../../scores/ranking.ts';
import { isFinished, type Run, reachOf, type ScoredGame } from '../../scores/run.ts';
import { formatNumber } from '../../util/text.ts';
import type { MenuItem } from '../components/use-menu.ts';
import { lessonsOf, type Navigation } from '../navigation.ts';

function playItem({ lobby, go }: Navigation, game: ScoredGame, runs: readonly Run[]): MenuItem {
  const { title, tagline } = game.manual;
  if (needsLessons(runs))
    return { label: title, about: tagline, choose: () => go(() => lessonsOf(lobby, game)) };
  const best = rankedRuns(runs).find(
    ({ edition, players }) => edition === game.scoring.edition && players === 1,
  );
  return {
    label: title,
    detail: best && `best ${formatNumber(best.score)}`,
    about: `${nextGoal(runs, game.scoring)}.`,
    choose: () => go({ screen: 'setup', game }),
  };
}

function dailyStatus(game: ScoredGame, runs: readonly Run[]): Pick<MenuItem, 'detail' | 'about'> {
  const today = dayOf(new Date());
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
    about: `Today: ${reachOf(counted, game.scoring)}. Streak ${streak}.`,
  };
}

/** The ways to `play` it, and its `records`. */
export function scoredItems(
  navigation: Navigation,
  game: ScoredGame,
): { play: MenuItem[]; records: MenuItem[] } {
  const { lobby, go } = navigation;
  const runs = lobby.runs(game);
  const play = [playItem(navigation, game, runs)];
  if (game.maps.daily) {
    play.push({
      label: game.maps.nameOf(game.maps.daily),
      ...dailyStatus(game, runs),
      choose: () => go(() => ({ screen: 'play', live: lobby.startDaily(game) })),
    });
  }
  const records = [
    {
      label: 'Scores',
      about: 'Your best runs, and your streak.',
      choose: () => go({ screen: 'scores', game }),
    },
    {
      label: 'Bestiary',
      about: 'All that you have met down there.',
      choose: () => go({ screen: 'bestiary', game }),
    },
  ];
  return { play, records };
}
