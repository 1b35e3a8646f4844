import { sum } from 'es-toolkit';
import type { ReactElement } from 'react';
import type { Outcome } from '../../engine/rules.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { fit, widthOf, wrap } from '../../terminal/render/glyphs.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { plural } from '../../util/text.ts';
import { paintWord } from '../art/lettering.ts';
import type { Palette } from '../palettes.ts';
import { lineWidth, type Span, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { useSession } from '../use-session.ts';
import { Board } from './board.tsx';
import { hintRow } from './hints.tsx';
import { type MenuItem, useMenu } from './menu.tsx';
import { Panel } from './panel.tsx';
import { Rows } from './rows.tsx';

const BANNER_ROWS = 3;

function scoreRows(scores: Outcome['scores'], width: number, theme: Palette): StyledLine[] {
  const widths = (scores[0] ?? []).map(
    (_, column) => Math.max(...scores.map((row) => widthOf(row[column] ?? ''))) + (width < 50 ? 1 : 3),
  );
  const nameWidth = Math.min(widths[0] ?? 0, width - sum(widths.slice(1)));
  return scores.map((row, index) =>
    row.map(
      (cell, column): Span => [
        column === 0 ? fit(cell, nameWidth) : fit(cell, widths[column] ?? 0, 'right'),
        index === 0 ? theme.dim : column === 0 ? theme.strong : theme.text,
      ],
    ),
  );
}

function buttonRows(items: readonly MenuItem[], picked: number, width: number, theme: Palette): StyledLine[] {
  const rows: Span[][] = [[]];
  for (const [index, { label }] of items.entries()) {
    const button: Span = [` ${label} `, index === picked ? theme.selected : theme.text];
    const row = rows.at(-1) ?? [];
    if (lineWidth([...row, button]) < width) row.push([' ', {}], button);
    else rows.push([button]);
  }
  return rows;
}

interface Props {
  readonly session: Session;
  readonly outcome: Outcome;
  /** What the player can do next. A film of the game offers nothing. */
  readonly choices: readonly MenuItem[];
  onEscape?(): void;
}

/** The end scene, under the map as the game left it. */
export function Ending({ session, outcome, choices, onEscape }: Props): ReactElement {
  const { columns, rows } = useScreen();
  const { view, progress } = useSession(session);
  const theme = useTheme();
  const menu = useMenu(choices);
  useKeys((key) => (key.name === 'escape' ? onEscape?.() : menu.press(key)));

  const width = Math.min(columns - 4, 100);
  const grand = rows >= 22 && columns >= 50;
  const gap: StyledLine[] = grand ? [[]] : [];
  const word = outcome.won ? 'VICTORY' : 'DOOMED';
  const { label, have, need } = view.score;
  const tally = `${plural(progress.turns, 'turn')} · ${label.toLowerCase()} ${need === undefined ? progress.gold : `${have} of ${need}`} · seed ${session.seed}`;
  const scores = scoreRows(outcome.scores, width, theme);
  const buttons = choices.length > 0 ? [...gap, ...buttonRows(choices, menu.index, width, theme)] : [];
  const storyRows = Math.max(1, Math.min(4, rows - 3 - scores.length - buttons.length));
  const story = wrap(outcome.story, width)
    .slice(0, storyRows)
    .map((text): StyledLine => [[text, theme.strong]]);
  const body = [...gap, ...story, [[tally, theme.dim]] as const, ...scores, ...buttons];
  const height = body.length + 2 + (grand ? BANNER_ROWS : 0);

  return (
    <Board session={session} footerRows={height} showLog={false}>
      <Panel
        title={
          grand ? (outcome.won ? 'You win' : 'You lose') : `${word}: you ${outcome.won ? 'win' : 'lose'}`
        }
        height={height}
        flexShrink={0}
        edge={outcome.won ? theme.good : theme.danger}
        footer={
          choices.length > 0
            ? hintRow(
                [
                  ['←→', 'choose'],
                  ['enter', 'ok'],
                ],
                width,
                theme,
              )
            : []
        }
      >
        {grand && (
          <Canvas
            height={BANNER_ROWS}
            paint={(area) => paintWord(area, theme, word, outcome.won ? theme.victory : theme.fire)}
          />
        )}
        <Rows align="center" rows={body} />
      </Panel>
    </Board>
  );
}
