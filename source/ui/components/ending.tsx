import { sum } from 'es-toolkit';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Outcome } from '../../engine/rules.ts';
import type { Session, Snapshot } from '../../match/session.ts';
import type { Debrief } from '../../scores/debrief.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { MouseArea } from '../../terminal/mouse.tsx';
import { truncate, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import { useScreen } from '../../terminal/screen.ts';
import { plural } from '../../util/text.ts';
import { paintWord } from '../art/lettering.ts';
import { useShownSeed } from '../company.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Board } from './board.tsx';
import { Cell } from './cell.tsx';
import { CentredText } from './centred-text.tsx';
import { DebriefView, debriefRows } from './debrief.tsx';
import type { KeyHint } from './hints.tsx';
import { Panel } from './panel.tsx';
import type { MenuState } from './use-menu.ts';
import { type MenuItem, useFocusedMenu } from './use-menu.ts';

const BANNER_ROWS = 3;
const MOST_STORY_ROWS = 4;
const BORDER_ROWS = 2;
/** The rows that a long story leaves for the log, which has the rules' own words for the ending. */
const MIN_LOG_ROWS = 4;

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

/** The end scene, under the map as the game left it and the last few turns. */
export function Ending({
  session,
  outcome,
  debrief,
  choices,
  subject = 'You',
  onEscape,
}: Props): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const summary = useSession(session, summaryOf);
  const menu = useFocusedMenu(choices, onEscape);
  const hints: KeyHint[] = [
    [['left', 'right'], 'choose'],
    [['confirm'], 'ok'],
    [['scrollLogUp'], 'the whole story'],
  ];

  const { won, story, scores } = outcome;
  const width = Math.min(columns - 4, 100);
  const showsBanner = rows >= 22 && columns >= 50;
  const spacing = showsBanner && rows >= 32 ? 1 : 0;
  // A debrief is dense, so a row sets it off from the buttons even where the map must give one up.
  const buttonGap = showsBanner && debrief ? 1 : spacing;
  const buttons = buttonRows(choices, width);
  const { scoring } = session.game;
  const scoreRows = debrief ? debriefRows(debrief, width) + spacing : scores.length;
  const rowsBesideStory =
    BORDER_ROWS + (showsBanner ? 0 : 1) + scoreRows + (buttons.length > 0 ? buttons.length + buttonGap : 0);
  const storyRows = Math.max(
    1,
    Math.min(MOST_STORY_ROWS, wrap(story, width).length, rows - rowsBesideStory - MIN_LOG_ROWS),
  );
  const height = rowsBesideStory + storyRows + (showsBanner ? BANNER_ROWS + spacing : 0);
  const [word, verdict, shades] = won
    ? (['VICTORY', 'win', theme.palette.victory] as const)
    : (['DOOMED', 'lose', theme.palette.fire] as const);
  const title = showsBanner ? `${subject} ${verdict}` : `${word}: ${subject.toLowerCase()} ${verdict}`;
  const edition = debrief ? `, edition ${debrief.edition}` : '';
  const seed = useShownSeed(session);
  // Beside the title if there is room, which saves a row for the map.
  const summaryText = (
    <Text color={theme.dim}>
      {truncate(seed ? `${summary} · seed ${seed}${edition}` : summary, showsBanner ? width - 14 : width)}
    </Text>
  );

  return (
    <Board session={session} footerRows={height} isEnding>
      <Panel
        title={title}
        aside={showsBanner && summaryText}
        height={height}
        flexShrink={0}
        borderColor={won ? theme.good : theme.danger}
        hints={choices.length > 0 ? hints : undefined}
      >
        {showsBanner && (
          <Canvas
            height={BANNER_ROWS}
            marginBottom={spacing}
            paint={(area) => paintWord(area, theme.palette, word, shades)}
          />
        )}
        <Box flexDirection="column" alignItems="center" flexShrink={0}>
          <CentredText bold color={theme.strong} width={width} maxRows={storyRows}>
            {story}
          </CentredText>
          {!showsBanner && summaryText}
          {debrief && scoring ? (
            <Box marginTop={spacing}>
              <DebriefView debrief={debrief} scoring={scoring} width={width} />
            </Box>
          ) : (
            <ScoreTable scores={scores} width={width} />
          )}
          {buttons.map((row, index) => (
            <Box key={index} columnGap={1} marginTop={index === 0 ? buttonGap : 0}>
              {row.map((item) => (
                <Button key={item.label} label={item.label} index={choices.indexOf(item)} menu={menu} />
              ))}
            </Box>
          ))}
        </Box>
      </Panel>
    </Board>
  );
}
