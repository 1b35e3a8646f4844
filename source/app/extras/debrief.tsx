// The end scene's account of a run: the sum that makes its score, and what the score means.

import type { ReactElement } from 'react';
import type { Outcome } from '../../engine/rules.ts';
import {
  type Phrase,
  type PhraseLook,
  type Priority,
  row,
  type Section,
  type StatusLine,
  type StatusRow,
} from '../../engine/status.ts';
import type { Scoring } from '../../extras/scoring.ts';
import { againstPar, highlightsOf, stagesOf } from '../../scores/daily.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { widthOf, wrap } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { panelLines, styled } from '../../ui/status.tsx';
import { paintEnds } from '../../ui/styled-line.ts';
import { useTheme } from '../../ui/theme.ts';
import { formatList, formatNumber } from '../../util/text.ts';

const MOST_NAMED = 3;
const BORDER_ROWS = 2;
/** From this height, the parts of the account have headings. */
const MIN_TALL_HEIGHT = 26;
const STAGES: Readonly<Record<'cleared' | 'last' | 'unseen', Phrase>> = {
  cleared: ['■', 'good'],
  last: ['×', 'danger'],
  unseen: ['□', 'dim'],
};

/** A sentence on what a run means to its player. */
interface News {
  readonly text: string;
  readonly look: 'strong' | 'good' | 'accent';
}

/** Its row is there before par is known, so that nothing moves when it comes. */
function parNews(debrief: Debrief): News[] {
  const { parDay, par, score } = debrief;
  if (parDay === undefined) return [];
  return [
    { text: par ? againstPar(debrief, par) : 'Par …', look: par && score >= par.score ? 'good' : 'strong' },
  ];
}

/** Most important first. */
export function newsOf(debrief: Debrief): News[] {
  const { rank, isRecord, opened, goal } = debrief;
  return [
    ...parNews(debrief),
    { text: rank, look: isRecord ? 'good' : 'strong' },
    ...(opened.length > 0
      ? [{ text: `Now open: ${formatList(opened, 'and')}!`, look: 'good' } as const]
      : []),
    ...(goal === '' ? [] : [{ text: `Next goal: ${goal}`, look: 'accent' } as const]),
  ];
}

function discoveries(names: readonly string[]): string {
  if (names.length > MOST_NAMED) return `${names.length} new things in your bestiary.`;
  return `New in your bestiary: ${formatList(names, 'and')}.`;
}

/** Text that must wrap does so after its colon, if that takes no more lines: "Next goal:", "Reach floor 2". */
function paragraph(priority: Priority, text: string, look: PhraseLook, width: number): StatusRow {
  const plain = wrap(text, width);
  const atColon = text.split(/(?<=:) /).flatMap((part) => wrap(part, width));
  const lines = atColon.length <= plain.length ? atColon : plain;
  return row(priority, ...lines.map((line): StatusLine => [[[line, look]]]));
}

/** The way down, with how far the run came along it. */
function trackLine(debrief: Debrief, scoring: Scoring<unknown>, width: number): StatusLine {
  const stages = stagesOf(debrief, scoring).map((stage) => STAGES[stage]);
  const goal = ` ${scoring.stagesOf(debrief.edition).at(-1)}`;
  const link = '─'.repeat(
    Math.max(0, Math.floor((width - goal.length - stages.length) / (stages.length - 1))),
  );
  return [
    [...stages.map(([sign, look], index): Phrase => [index > 0 ? link + sign : sign, look]), [goal, 'dim']],
  ];
}

/** The parts of the score, and then the total. Without a debrief, the outcome's own table has them. */
function sumLines({ scores }: Outcome, debrief: Debrief | undefined): StatusLine[] {
  const table = debrief
    ? [...debrief.parts, { label: 'Score', points: debrief.score }].map(({ label, points }) => [
        label,
        formatNumber(points),
      ])
    : scores.slice(1);
  return table.map(([label = '', points = ''], index) => {
    const look = index === table.length - 1 ? 'accent' : 'text';
    return [[[label, look]], [[points, look]]];
  });
}

function newsRows(debrief: Debrief, width: number): StatusRow[] {
  const { discovered, share } = debrief;
  // A result that is cut or wrapped is no use to paste. It is printed on leaving in any case.
  const fitsShare = share.every((line) => widthOf(line) <= width);
  return [
    ...newsOf(debrief).map(({ text, look }) => paragraph('turn', text, look, width)),
    ...(discovered.length > 0 ? [paragraph('background', discoveries(discovered), 'text', width)] : []),
    ...(fitsShare && share.length > 0 ? share : highlightsOf(debrief)).map((line) =>
      paragraph('longList', line, 'text', width),
    ),
  ];
}

interface Props {
  readonly outcome: Outcome;
  /** Left out for one who only watched. */
  readonly debrief: Debrief | undefined;
  readonly scoring: Scoring<unknown>;
}

/** Fills a column, and leaves out the lesser news if that is short. */
export function DebriefColumn({ outcome, debrief, scoring }: Props): ReactElement {
  const { palette } = useTheme();

  function paint(area: Area): void {
    const { width, height } = area;
    const isTall = height >= MIN_TALL_HEIGHT;
    const track = debrief ? [row('detail', trackLine(debrief, scoring, width))] : [];
    const sections: Section[] = [
      { rows: [paragraph('essential', outcome.story, 'strong', width), ...track] },
      {
        heading: isTall ? outcome.scores[0]?.[1] : undefined,
        rows: [row('essential', ...sumLines(outcome, debrief))],
      },
      { heading: isTall ? 'Standing' : undefined, rows: debrief ? newsRows(debrief, width) : [] },
      // The last section sits at the foot, which in a tall column would be far from the rest.
      ...(isTall ? [{ rows: [] }] : []),
    ];
    const lines = panelLines(sections, { width, height: height + BORDER_ROWS, isTall });
    for (const [y, [left, right = []]] of lines.entries())
      paintEnds(area, styled(left, palette), styled(right, palette), y);
  }

  return <Canvas flexGrow={1} marginX={1} paint={paint} />;
}
