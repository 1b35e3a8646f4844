// The end scene's account of a run: the sum that makes its score, and beside it what the score means.
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Scoring } from '../../engine/scoring.ts';
import { stagesOf } from '../../scores/daily.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { wrap } from '../../terminal/render/glyphs.ts';
import { formatList, formatNumber } from '../../util/text.ts';
import { useTheme } from '../theme.ts';
import { Cell } from './cell.tsx';

const SUM_WIDTH = 26;
const POINTS_WIDTH = 6;
const NEWS_WIDTH = 46;
const GAP = 3;
const MOST_NAMED = 3;
const STAGE_GLYPHS = { cleared: '■', last: '×', unseen: '□' };

interface NewsLine {
  readonly text: string;
  readonly tone: 'strong' | 'good' | 'accent' | 'text';
}

const hasTwoColumns = (width: number): boolean => width >= SUM_WIDTH + GAP + NEWS_WIDTH;

function discoveries(names: readonly string[]): string {
  if (names.length > MOST_NAMED) return `${names.length} new things in your bestiary.`;
  return `New in your bestiary: ${formatList(names, 'and')}.`;
}

/** In rows. Without room for the sum, the score leads the rank, and the lesser news is left out. */
function newsOf(debrief: Debrief, width: number): NewsLine[] {
  const { score, rank, isRecord, opened, discovered, goal, share } = debrief;
  const isWide = hasTwoColumns(width);
  const rows = (tone: NewsLine['tone'], text: string | false): NewsLine[] =>
    text ? wrap(text, isWide ? NEWS_WIDTH : width).map((row) => ({ text: row, tone })) : [];
  return [
    ...rows(isRecord ? 'good' : 'strong', isWide ? rank : `Score ${formatNumber(score)}. ${rank}`),
    ...rows('good', opened.length > 0 && `Now open: ${formatList(opened, 'and')}!`),
    ...rows('text', isWide && discovered.length > 0 && discoveries(discovered)),
    ...rows('accent', goal !== '' && `Next goal: ${goal}`),
    ...share.flatMap((line) => rows('text', isWide && line)),
  ];
}

/** How many rows a `DebriefView` takes. */
export function debriefRows(debrief: Debrief, width: number): number {
  const news = newsOf(debrief, width).length;
  return hasTwoColumns(width) ? Math.max(debrief.parts.length, news) + 1 : news;
}

function Sum({ parts, score }: Debrief): ReactElement {
  const theme = useTheme();
  const lines = [...parts, { label: 'Score', points: score }];
  return (
    <Box flexDirection="column" width={SUM_WIDTH}>
      {lines.map(({ label, points }, index) => {
        const isTotal = index === parts.length;
        return (
          <Text key={label} bold={isTotal} color={isTotal ? theme.accent : theme.text}>
            <Cell width={SUM_WIDTH - POINTS_WIDTH}>{label}</Cell>
            <Cell width={POINTS_WIDTH} align="right">
              {formatNumber(points)}
            </Cell>
          </Text>
        );
      })}
    </Box>
  );
}

/** The way down, with how far the run came along it. */
function Track({ debrief, scoring }: Omit<Props, 'width'>): ReactElement {
  const theme = useTheme();
  const colours = { cleared: theme.good, last: theme.danger, unseen: theme.dim };
  return (
    <Text color={theme.dim}>
      {stagesOf(debrief, scoring).map((stage, index) => (
        <Text key={index} color={colours[stage]}>
          {index > 0 && '──'}
          {STAGE_GLYPHS[stage]}
        </Text>
      ))}{' '}
      {scoring.stagesOf(debrief.edition).at(-1)}
    </Text>
  );
}

interface Props {
  readonly debrief: Debrief;
  readonly scoring: Scoring<unknown>;
  readonly width: number;
}

export function DebriefView({ debrief, scoring, width }: Props): ReactElement {
  const theme = useTheme();
  const isWide = hasTwoColumns(width);
  return (
    <Box columnGap={GAP} flexShrink={0}>
      {isWide && <Sum {...debrief} />}
      <Box flexDirection="column" alignItems={isWide ? 'flex-start' : 'center'}>
        {isWide && <Track debrief={debrief} scoring={scoring} />}
        {newsOf(debrief, width).map(({ text, tone }, index) => (
          <Text key={index} bold={tone !== 'text'} color={theme[tone]}>
            {text}
          </Text>
        ))}
      </Box>
    </Box>
  );
}
