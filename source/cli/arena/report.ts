// The arena's report, as text.
import { lowerCase, sum } from 'es-toolkit';
import type { ArenaReport } from '../../match/arena.ts';
import type { TallyReport } from '../../match/tallies.ts';
import { capitalise, formatNumber } from '../../util/text.ts';

/** A game with figures of its own has many ways to lose, and only this many are listed. */
const MOST_CAUSES = 5;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const countLine = (count: number, label: string): string => `${formatNumber(count).padStart(17)}  ${label}`;
const shareLine = (share: number, label: string, detail: string): string =>
  `${percent(share).padStart(8)}  ${label.padEnd(12)}${detail}`;

function causeLines({ causes }: ArenaReport, isBrief: boolean): string[] {
  const all = Object.entries(causes);
  const listed = isBrief ? all.slice(0, MOST_CAUSES) : all;
  const others = sum(all.slice(listed.length).map(([, count]) => count));
  return [
    ...listed.map(([cause, count]) => countLine(count, cause)),
    ...(others > 0 ? [countLine(others, 'in other ways')] : []),
  ];
}

/** `damageByCause` is headed "Damage by cause". */
const section = (key: string, lines: readonly string[]): string[] => [
  '',
  capitalise(lowerCase(key)),
  ...(lines.length > 0 ? lines : ['    none']),
];

function tallyLines({ counts, traits }: TallyReport): string[] {
  const countSections = Object.entries(counts).flatMap(([key, each]) => {
    const total = sum(Object.values(each));
    return section(
      key,
      Object.entries(each).map(([label, count]) => shareLine(count / total, label, formatNumber(count))),
    );
  });
  const traitSections = Object.entries(traits).flatMap(([key, each]) =>
    section(
      key,
      Object.entries(each).map(([label, { wins, games }]) =>
        shareLine(wins / games, label, `${formatNumber(wins)} of ${formatNumber(games)}`),
      ),
    ),
  );
  return [...countSections, ...traitSections];
}

export function describeReport(report: ArenaReport, tallies: TallyReport | undefined): string[] {
  const { wins, losses, unfinished, interval } = report;
  return [
    `Won         ${formatNumber(wins)} (${percent(report.winRate)}; 95% interval ${interval.map(percent).join(' to ')})`,
    `Lost        ${formatNumber(losses)}`,
    ...causeLines(report, tallies !== undefined),
    `Unfinished  ${formatNumber(unfinished)}`,
    `Turns       median ${report.medianTurns}, shortest ${report.shortestTurns}, longest ${report.longestTurns}`,
    ...(tallies ? tallyLines(tallies) : []),
  ];
}
