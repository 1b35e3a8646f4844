// A contest's ranking, as text for 80 columns.
import { type Side, wilsonInterval } from '../../match/arena.ts';
import { type Placing, pValue } from '../../match/ranking.ts';
import { type Column, formatColumns } from '../../util/columns.ts';
import { formatNumber, plural } from '../../util/text.ts';
import { percent } from './report.ts';

const WIDTH = 80;
/** A gap is beyond chance if equal entrants would show it less often than this. */
const SIGNIFICANCE = 0.05;

/** The end of a path says the most. */
const shorten = (name: string, width: number): string =>
  name.length <= width ? name : `...${name.slice(3 - width)}`;

function tableLines(placings: readonly Placing[]): string[] {
  const figure = (title: string, text: (placing: Placing) => string): Column<Placing> => ({
    title,
    align: 'right',
    text,
  });
  const linesWith = (name: (placing: Placing) => string): string[] =>
    formatColumns(
      [
        figure('#', (placing) => String(placings.indexOf(placing) + 1)),
        { title: 'Name', text: name },
        figure('Won', ({ wins, won }) => percent(wins / won.length)),
        figure('95% interval', ({ wins, won }) =>
          wilsonInterval(wins, won.length)
            .map((share) => (100 * share).toFixed(1))
            .join('-'),
        ),
        figure('Score', ({ score }) => score.toFixed(1)),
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
function gapLines(placings: readonly Placing[]): string[] {
  const clearlyBeats = (first: Placing, second: Placing): boolean =>
    first.wins > second.wins && pValue(first.won, second.won) < SIGNIFICANCE;
  return placings.flatMap((placing, index) => {
    const next = placings[index + 1];
    if (!next) return [];
    const beaten = placings.findIndex((other, place) => place > index && clearlyBeats(placing, other));
    const verdict = beaten === index + 1 ? 'beyond chance' : 'may be chance';
    const beyond = beaten > index + 1 ? `; #${index + 1} over #${beaten + 1} is beyond it` : '';
    return `  #${index + 1} over #${index + 2}: ${verdict} (${describeChance(pValue(placing.won, next.won))})${beyond}`;
  });
}

function notesOn(side: Side, { entrant, results, moved, withdrawnAfter }: Placing): string[] {
  if (withdrawnAfter === 0) return [`${entrant} could not be loaded.`];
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

export function describeRanking(side: Side, placings: readonly Placing[]): string[] {
  const notes = placings.flatMap((placing) => notesOn(side, placing));
  return [
    ...tableLines(placings),
    ...(side === 'bot'
      ? ['', "A bot wins by catching the explorers. Score and turns are the explorers'."]
      : []),
    ...(notes.length > 0 ? ['', ...notes] : []),
    '',
    "Gaps in wins, by McNemar's exact test on the paired seeds",
    ...gapLines(placings),
  ];
}
