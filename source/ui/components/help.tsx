import { clamp } from 'es-toolkit';
import { type ReactElement, useState } from 'react';
import { ASSISTS, type Usage } from '../../engine/commands.ts';
import type { Game } from '../../engine/game.ts';
import { fit, wrap } from '../../terminal/render/glyphs.ts';
import { useKeys, useScreen } from '../../terminal/screen.ts';
import { lineWidth, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { Dialog } from './dialog.tsx';
import type { Hint } from './hints.tsx';
import { cycled } from './menu.tsx';
import { Rows } from './rows.tsx';

const KEYS: readonly Usage[] = [
  ['arrows', 'move'],
  ['space', 'take, escape, wait'],
  ['tab', 'explore; complete'],
  ['esc', 'menu; clear'],
  ['ctrl-p/n', 'history'],
  ['ctrl-c', 'save and close'],
  ['ctrl-z', 'suspend'],
  ['ctrl-l', 'redraw'],
];

/** The goal, commands and keys of a game. Given several, left and right leaf through them. */
export function Help({
  games,
  onClose,
}: {
  games: readonly [Game, ...Game[]];
  onClose(): void;
}): ReactElement {
  const { columns, rows } = useScreen();
  const theme = useTheme();
  const [game, setGame] = useState(games[0]);
  const [scrolled, setScrolled] = useState(0);
  const width = Math.min(columns, 80);

  function table(title: string, usages: readonly Usage[]): StyledLine[] {
    const column = Math.max(...usages.map(([usage]) => usage.length)) + 2;
    const rowsOf = ([usage, meaning]: Usage): StyledLine[] =>
      wrap(meaning, width - 4 - column).map((text, index) => [
        [fit(index === 0 ? usage : '', column), theme.strong],
        [text, theme.text],
      ]);
    return [[], [[title, theme.accent]], ...usages.flatMap(rowsOf)];
  }

  const typed = [
    ...table('Commands', game.manual.commands),
    ...table('Assists, which cost no turn', ASSISTS),
  ];
  const keys = table('Keys', KEYS);
  const beside = (row: StyledLine, index: number): StyledLine => [
    ...row,
    [' '.repeat(Math.max(1, 48 - lineWidth(row))), {}],
    ...(keys[index] ?? []),
  ];
  const goal = wrap(game.manual.goal, width - 4).map((text): StyledLine => [[text, theme.text]]);
  const page = [...goal, ...(width >= 80 ? typed.map(beside) : [...keys, ...typed])];
  const hidden = Math.max(0, page.length - (rows - 2));
  const top = clamp(scrolled, 0, hidden);

  useKeys(({ name, text }) => {
    if (name === 'up' || name === 'down') setScrolled(top + (name === 'up' ? -1 : 1));
    else if (name === 'left' || name === 'right') setGame(cycled(games, game, name === 'left' ? -1 : 1));
    else if (name === 'escape' || name === 'enter' || /^[ ?q]$/.test(text)) onClose();
  });

  const hints: Hint[] = [['esc', 'close']];
  if (hidden > 0) hints.push(['↑↓', 'more']);
  if (games.length > 1) hints.push(['←→', 'other games']);
  return (
    <Dialog title={`Help: ${game.manual.title}`} width={width} hints={hints}>
      <Rows rows={page.slice(top, top + rows - 2)} />
    </Dialog>
  );
}
