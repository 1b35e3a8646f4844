// The arena's results as text: a report on one entrant, or a table that ranks several.
import { lowerCase, sum } from 'es-toolkit';
import { type ArenaReport, type ArenaSide, wilsonInterval } from '../../match/arena.ts';
import { type Gap, gapBetween, type Placing } from '../../match/ranking.ts';
import type { TallyReport } from '../../match/tallies.ts';
import { type Column, formatColumns } from '../../util/columns.ts';
import { capitalise, formatNumber, plural } from '../../util/text.ts';

/** A game with figures of its own has many ways to lose, and only this many are listed. */
const MOST_CAUSES = 5;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const countLine = (count: number, label: string): string => `${formatNumber(count).padStart(17)}  ${label}`;
const shareLine = (share: number, label: string, detail: string): string =>
  `${percent(share).padStart(8)}  ${label.padEnd(14)} ${detail}`;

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

const WIDTH = 80;

/** The end of a path says the most. */
const shorten = (name: string, width: number): string =>
  name.length <= width ? name : `...${name.slice(3 - width)}`;

function tableLines(placings: readonly Placing[], isByScore: boolean): string[] {
  const figure = (title: string, text: (placing: Placing) => string): Column<Placing> => ({
    title,
    align: 'right',
    text,
  });
  const byWins = [
    figure('Won', ({ wins, won }) => percent(wins / won.length)),
    figure('95% interval', ({ wins, won }) =>
      wilsonInterval(wins, won.length)
        .map((share) => (100 * share).toFixed(1))
        .join('-'),
    ),
    figure('Score', ({ score }) => score.toFixed(1)),
  ];
  const byScore = [
    figure('Score', ({ score }) => score.toFixed(2)),
    figure('Usually', ({ headway }) => headway.median.label),
    figure('At best', ({ headway }) => headway.furthest.label),
  ];
  const linesWith = (name: (placing: Placing) => string): string[] =>
    formatColumns(
      [
        figure('#', (placing) => String(placings.indexOf(placing) + 1)),
        { title: 'Name', text: name },
        ...(isByScore ? byScore : byWins),
        figure('Turns', ({ report }) => formatNumber(Math.round(report.medianTurns))),
        figure('Stalls', ({ report }) => formatNumber(report.unfinished)),
        figure('Errors', ({ errors }) => formatNumber(errors)),
      ],
      placings,
    );
  const [heading = ''] = linesWith(() => '');
  const nameWidth = WIDTH - heading.length + 'Name'.length;
  return linesWith(({ entrant }) => shorten(entrant, nameWidth));
}

const describeChance = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`);

/** Each entrant against the next, and if that gap may be chance, against the first that it clearly beats. */
function gapLines(side: ArenaSide, placings: readonly Placing[], measure: Gap['measure']): string[] {
  return placings.flatMap((placing, index) => {
    const next = placings[index + 1];
    const gap = next && gapBetween(side, placing, next);
    if (gap?.measure !== measure || !placing.moved) return [];
    const beaten = placings.findIndex(
      (other, place) => place > index && gapBetween(side, placing, other).isBeyondChance,
    );
    const verdict = gap.isBeyondChance ? 'beyond chance' : 'may be chance';
    const beyond = beaten > index + 1 ? `; #${index + 1} over #${beaten + 1} is beyond it` : '';
    return `  #${index + 1} over #${index + 2}: ${verdict} (${describeChance(gap.p)})${beyond}`;
  });
}

const headed = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? ['', heading, ...lines] : [];

function notesOn(side: ArenaSide, { entrant, results, moved, withdrawnAfter }: Placing): string[] {
  if (withdrawnAfter === 0) return [`${entrant} could not be loaded.`];
  if (withdrawnAfter !== undefined && !moved)
    return [`${entrant} hung or died without moving, and was withdrawn.`];
  const givenUp = side === 'bot' ? results.filter(({ gaveUp }) => gaveUp).length : 0;
  return [
    ...(withdrawnAfter === undefined
      ? []
      : [`${entrant} hung or died, and was withdrawn after ${plural(withdrawnAfter, 'game')}.`]),
    ...(moved ? [] : [`${entrant} never moved, so it ranks below all that did.`]),
    ...(givenUp > 0
      ? [`${entrant} made the pilot give up ${plural(givenUp, 'game')}, which it did not win.`]
      : []),
  ];
}

export function describeRanking(side: ArenaSide, placings: readonly Placing[]): string[] {
  const notes = placings.flatMap((placing) => notesOn(side, placing));
  const isByScore = side === 'pilot' && placings.every(({ wins }) => wins === 0);
  return [
    ...(isByScore ? ['Nobody won a game, so the mean score decides.', ''] : []),
    ...tableLines(placings, isByScore),
    ...(side === 'bot'
      ? ['', "A bot wins by catching the explorers. Score and turns are the explorers'."]
      : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
    ...headed("Gaps in wins, by McNemar's exact test on the paired seeds", gapLines(side, placings, 'wins')),
    ...headed('Gaps in score, by the sign test on the paired seeds', gapLines(side, placings, 'score')),
  ];
}
