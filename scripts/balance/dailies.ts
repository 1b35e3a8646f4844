// Checks that no twist of the daily dungeon is too hard. Sixty days in a row have every twist with every kit, and the
// expert plays each of those days on several seeds, since every server deals it differently.

import { groupBy, range, sumBy } from 'es-toolkit';
import { descent } from '../../source/games/descent/game.ts';
import { daily } from '../../source/games/descent/play/daily.ts';
import { hasWon } from '../../source/games/descent/play/state.ts';
import { adviceFor } from '../../source/match/turn.ts';
import { daysAfter } from '../../source/scores/daily.ts';

const FIRST_DAY = '2027-01-01';
const DAYS = 60;

function isWon(day: string, seed: string): boolean {
  let state = descent.rules.start(daily.worldOn(day), { seed });
  while (!state.ending)
    state = descent.rules.act(state, 0, adviceFor({ game: descent, seed }, state, 0).command).state;
  return hasWon(state);
}

/** `games` are for each day. The process fails if the expert wins less than half under any twist. */
export function measureDailies(games: number, prefix: string): string {
  const days = range(DAYS).map((index) => {
    const day = daysAfter(FIRST_DAY, index);
    const wins = range(games).filter((number) => isWon(day, `${prefix}${day}/${number}`)).length;
    return { ...daily.worldOn(day).daily, wins };
  });
  const twists = Object.entries(groupBy(days, ({ twist = '' }) => twist)).map(([twist, own]) => {
    const share = sumBy(own, ({ wins }) => wins) / (own.length * games);
    if (share < 0.5) process.exitCode = 1;
    const byDay = own.map(({ kit, relic, wins }) => `${kit}+${relic} ${wins}`);
    return `${twist}: ${Math.round(100 * share)}%${share < 0.5 ? ', TOO HARD' : ''} (${byDay.join(', ')})`;
  });
  return [`dailies: the expert's wins in ${games} runs on each of ${DAYS} days`, ...twists].join('\n  ');
}
