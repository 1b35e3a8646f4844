import { sum } from 'es-toolkit';
import { Box, Spacer, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Outcome } from '../../engine/rules.ts';
import type { Scoring } from '../../extras/scoring.ts';
import { isScored } from '../../extras/scoring.ts';
import type { Session, Snapshot } from '../../match/session.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { MouseArea } from '../../terminal/mouse.tsx';
import { truncate, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { paintWord } from '../../ui/art/lettering.ts';
import { useShownSeed } from '../../ui/company.ts';
import { Board } from '../../ui/components/board.tsx';
import { Cell } from '../../ui/components/cell.tsx';
import { CentredText } from '../../ui/components/centred-text.tsx';
import { HintRow, type KeyHint } from '../../ui/components/hints.tsx';
import { hasRoomForPanels, statusWidthFor } from '../../ui/components/map-layout.tsx';
import { Panel } from '../../ui/components/panel.tsx';
import { type MenuItem, type MenuState, useFocusedMenu } from '../../ui/components/use-menu.ts';
import { asManyAsFit } from '../../ui/fitting.ts';
import { useTheme } from '../../ui/theme.ts';
import { useSession } from '../../ui/use-session.ts';
import { formatNumber, plural } from '../../util/text.ts';
import { DebriefColumn, newsOf } from '../extras/debrief.tsx';

const BANNER_ROWS = 3;
const MOST_STORY_ROWS = 4;
const BORDER_ROWS = 2;
/** The rows that a long story leaves for the log, which has the rules' own words for the ending. */
const MIN_LOG_ROWS = 4;
/** On a screen this wide, the sidebar has room for the banner's full letters. */
const WIDE = { columns: 130, sidebar: 48 };

/** A floor of the smallest tiles, with a strip of wall on each side. */
const SMALL_MAP_COLUMNS = 26;
/** A run's result and its buttons, under such a floor, need so many rows. */
const MIN_ROWS_UNDER_MAP = 26;

const HINTS: readonly KeyHint[] = [
  [['left', 'right'], 'choose'],
  [['confirm'], 'ok'],
  [['scrollLogUp'], 'the whole story'],
];

function ScoreTable({ scores, width }: { scores: Outcome['scores']; width: number }): ReactElement {
  const theme = useTheme();
  const gap = width < 50 ? 1 : 3;
  const [nameWidth = 0, ...widths] = (scores[0] ?? []).map(
    (_, column) => Math.max(...scores.map((row) => widthOf(row[column] ?? ''))) + gap,
  );
  return (
    <>
      {scores.map(([name = '', ...figures], row) => (
        <Text key={row} color={row === 0 ? theme.dim : theme.text} wrap="truncate">
          <Cell bold color={theme.strong} width={Math.min(nameWidth, width - sum(widths))}>
            {name}
          </Cell>
          {figures.map((figure, column) => (
            <Cell key={column} width={widths[column] ?? 0} align="right">
              {figure}
            </Cell>
          ))}
        </Text>
      ))}
    </>
  );
}

function Button({ label, index, menu }: { label: string; index: number; menu: MenuState }): ReactElement {
  const theme = useTheme();
  const isSelected = index === menu.selected;
  return (
    <MouseArea onPoint={() => menu.point(index)} onClick={() => menu.click(index)}>
      <Text bold={isSelected} inverse={isSelected} color={isSelected ? theme.accent : theme.text}>
        {` ${label} `}
      </Text>
    </MouseArea>
  );
}

/** Deals the buttons into as few rows as will hold them. */
function buttonRows(items: readonly MenuItem[], width: number): MenuItem[][] {
  const rows: MenuItem[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const item of items) {
    // A space on each side of the label, and one between buttons.
    const needed = widthOf(item.label) + 3;
    if (used + needed > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(item);
    used += needed;
  }
  return rows;
}

function Buttons({
  choices,
  width,
  onEscape,
}: Pick<Props, 'choices' | 'onEscape'> & { width: number }): ReactElement {
  const menu = useFocusedMenu(choices, onEscape);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {buttonRows(choices, width).map((row, index) => (
        <Box key={index} columnGap={1}>
          {row.map((item) => (
            <Button key={item.label} label={item.label} index={choices.indexOf(item)} menu={menu} />
          ))}
        </Box>
      ))}
    </Box>
  );
}

function summaryOf({ view, progress }: Snapshot): string {
  const { label, have, need } = view.score;
  const gathered = need === undefined ? progress.gold : `${have} of ${need}`;
  return `${plural(progress.turns, 'turn')} · ${label.toLowerCase()} ${gathered}`;
}

interface Props {
  readonly session: Session;
  readonly outcome: Outcome;
  /** Given in a game that keeps score, where it takes the place of the outcome's table. */
  readonly debrief?: Debrief | undefined;
  /** What the player can do next. An exported replay offers nothing. */
  readonly choices: readonly MenuItem[];
  /** Who has won or lost, if not "You". */
  readonly subject?: string;
  onEscape?(): void;
}

/** "31 turns · gold 4 · seed k3x9qa" */
function useSummary({ session, debrief }: Props): string {
  const summary = useSession(session, summaryOf);
  const seed = useShownSeed(session);
  return seed ? `${summary} · seed ${seed}${debrief ? `, edition ${debrief.edition}` : ''}` : summary;
}

const wordFor = ({ won }: Outcome): string => (won ? 'VICTORY' : 'DOOMED');

function titleOf({ outcome, subject = 'You' }: Props, showsBanner: boolean): string {
  const verdict = `${subject} ${outcome.won ? 'win' : 'lose'}`;
  return showsBanner ? verdict : `${wordFor(outcome)}: ${verdict.toLowerCase()}`;
}

function Banner({ outcome, spacing }: { outcome: Outcome; spacing: number }): ReactElement {
  const { palette } = useTheme();
  const shades = outcome.won ? palette.victory : palette.fire;
  return (
    <Canvas
      height={BANNER_ROWS}
      flexShrink={0}
      marginBottom={spacing}
      paint={(area) => paintWord(area, palette, wordFor(outcome), shades)}
    />
  );
}

/** A run has a long account, which would leave no map if it went under it. So it takes the status panel's place. */
function EndingBesideMap(props: Props & { readonly scoring: Scoring<unknown> }): ReactElement {
  const { session, outcome, debrief, scoring, choices } = props;
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const summary = truncate(useSummary(props), columns - 2);
  const showsBanner = columns >= 80 && rows >= 22;
  const spacing = rows >= 32 ? 1 : 0;
  const width = columns >= WIDE.columns ? WIDE.sidebar : statusWidthFor(columns);
  const content = (
    <Panel
      title={titleOf(props, showsBanner)}
      width={width}
      inset={0}
      flexShrink={0}
      borderColor={outcome.won ? theme.good : theme.danger}
    >
      <Box height={spacing} />
      {showsBanner && <Banner outcome={outcome} spacing={spacing} />}
      <DebriefColumn outcome={outcome} debrief={debrief} scoring={scoring} />
    </Panel>
  );
  return (
    <Board
      session={session}
      footerRows={buttonRows(choices, columns).length + 1}
      sidebar={{ width, content }}
      isEnding
    >
      <Buttons {...props} width={columns} />
      <Box height={1} flexShrink={0} marginX={1}>
        {choices.length > 0 && <HintRow hints={HINTS} width={columns - widthOf(summary) - 4} />}
        <Spacer />
        <Text color={theme.dim}>{summary}</Text>
      </Box>
    </Board>
  );
}

/** The score and the news of a run, for a screen with no room for the sum. */
function briefDebrief(debrief: Debrief, width: number): ReturnType<typeof newsOf> {
  return newsOf({ ...debrief, rank: `Score ${formatNumber(debrief.score)}. ${debrief.rank}` }).flatMap(
    ({ text, look }) => wrap(text, width).map((row) => ({ text: row, look })),
  );
}

/** On a screen too low for a panel under the map, the result is a narrow column beside it. */
function EndingInBrief(props: Props): ReactElement {
  const { session, outcome, debrief, choices } = props;
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const width = Math.min(statusWidthFor(columns), columns - SMALL_MAP_COLUMNS);
  const score = debrief ? [{ text: `Score ${formatNumber(debrief.score)}`, look: 'strong' } as const] : [];
  const paragraphs = [
    { text: titleOf(props, false), look: outcome.won ? 'good' : 'danger' } as const,
    ...score,
    { text: outcome.story, look: 'text' } as const,
    ...(debrief ? newsOf(debrief) : []),
  ];
  const footerRows = buttonRows(choices, columns).length;
  const wrapped = paragraphs.map(({ text, look }) => ({ lines: wrap(text, width - 1), look }));
  const shown = asManyAsFit(wrapped, ({ lines }) => lines.length, rows - footerRows, 0);
  const content = (
    <Box flexDirection="column" width={width} flexShrink={0} paddingLeft={1} overflow="hidden">
      {shown.map(({ lines, look }, index) => (
        <Box key={index} flexShrink={0}>
          <Text bold={look !== 'text'} color={theme[look]}>
            {lines.join('\n')}
          </Text>
        </Box>
      ))}
    </Box>
  );
  return (
    <Board session={session} footerRows={footerRows} sidebar={{ width, content }} isEnding>
      <Buttons {...props} width={columns} />
    </Board>
  );
}

function EndingUnderMap(props: Props): ReactElement {
  const { session, outcome, debrief, choices } = props;
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const summary = useSummary(props);

  const { won, story, scores } = outcome;
  const width = Math.min(columns - 4, 100);
  const showsBanner = rows >= 22 && columns >= 50;
  const spacing = showsBanner && rows >= 32 ? 1 : 0;
  const buttons = buttonRows(choices, width);
  const news = debrief && briefDebrief(debrief, width);
  const rowsBesideStory =
    BORDER_ROWS +
    (showsBanner ? 0 : 1) +
    (news ?? scores).length +
    (buttons.length > 0 ? buttons.length + spacing : 0);
  const storyRows = Math.max(
    1,
    Math.min(MOST_STORY_ROWS, wrap(story, width).length, rows - rowsBesideStory - MIN_LOG_ROWS),
  );
  const height = rowsBesideStory + storyRows + (showsBanner ? BANNER_ROWS + spacing : 0);
  // Beside the title if there is room, which saves a row for the map.
  const summaryText = <Text color={theme.dim}>{truncate(summary, showsBanner ? width - 14 : width)}</Text>;

  return (
    <Board session={session} footerRows={height} isEnding>
      <Panel
        title={titleOf(props, showsBanner)}
        aside={showsBanner && summaryText}
        height={height}
        flexShrink={0}
        borderColor={won ? theme.good : theme.danger}
        hints={choices.length > 0 ? HINTS : undefined}
      >
        {showsBanner && <Banner outcome={outcome} spacing={spacing} />}
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <CentredText bold color={theme.strong} width={width} maxRows={storyRows}>
            {story}
          </CentredText>
          {!showsBanner && summaryText}
          {news?.map(({ text, look }, index) => (
            <Text key={index} bold color={theme[look]}>
              {text}
            </Text>
          )) ?? <ScoreTable scores={scores} width={width} />}
          <Box marginTop={buttons.length > 0 ? spacing : 0}>
            <Buttons {...props} width={width} />
          </Box>
        </Box>
      </Panel>
    </Board>
  );
}

/** The end scene, with the map as the game left it and the last few turns. */
export function Ending(props: Props): ReactElement {
  const { columns, rows } = useScreen();
  const { game } = props.session;
  if (!isScored(game)) return <EndingUnderMap {...props} />;
  if (hasRoomForPanels(columns, rows)) return <EndingBesideMap {...props} scoring={game.scoring} />;
  return rows < MIN_ROWS_UNDER_MAP ? <EndingInBrief {...props} /> : <EndingUnderMap {...props} />;
}
