// The vitals panel's facts in three rows, for a small terminal.

import type { ReactElement } from 'react';
import type { View } from '../../engine/view.ts';
import type { Session } from '../../match/session.ts';
import { Canvas } from '../../terminal/canvas.tsx';
import { truncate } from '../../terminal/render/glyphs.ts';
import type { Area } from '../../terminal/render/surface.ts';
import { itemAt } from '../../util/lists.ts';
import { useShownSeed } from '../company.ts';
import { useKeymap } from '../keymap/use-actions.ts';
import { type Palette, thingStyle } from '../palettes.ts';
import { joinLines, lineWidth, paintEnds, type StyledLine } from '../styled-line.ts';
import { useTheme } from '../theme.ts';
import { STATUS_BAR_ROWS } from './status-bar.tsx';
import {
  actionsLine,
  countdownLine,
  heartsLine,
  keyLine,
  levelLabel,
  scoreLine,
  statusLine,
  stepsLine,
  usableRows,
} from './vitals.ts';
import { formatSeed } from './wording.ts';

/** The player's own hearts and actions, and then each friend's hearts in figures. */
function partyLine({ party, seat }: View, palette: Palette): StyledLine {
  const me = itemAt(party, seat);
  const friends = party
    .filter((member) => member !== me)
    .map(
      ({ token, hearts, note }): StyledLine => [
        [token.symbol, note === '' ? thingStyle(token, palette) : palette.dim],
        [`♥${hearts?.have ?? ''}`, palette.danger],
      ],
    );
  return joinLines([heartsLine(me.hearts, palette), actionsLine(me, palette), ...friends], ' ');
}

export function VitalsBar({ session }: { session: Session }): ReactElement {
  const { palette } = useTheme();
  const keymap = useKeymap();
  const seed = useShownSeed(session);

  function paint(area: Area): void {
    const { view, runStatus } = session.snapshot();
    const { countdown, boss } = view;
    /** The first of these that fits beside a row's left end. */
    const beside = (left: StyledLine, ...texts: string[]): StyledLine => [
      [texts.find((text) => lineWidth(left) + text.length < area.width) ?? '', palette.dim],
    ];
    const prize = boss
      ? joinLines([[[boss.thing.name, palette.strong]], heartsLine(boss.hearts, palette)], ' ')
      : keyLine(view, palette);
    const time = countdown
      ? joinLines([countdownLine(countdown, palette), stepsLine(countdown, palette)], '  ')
      : ([[view.objective, palette.good]] as const);
    const abilities = joinLines(
      usableRows(view, keymap, palette).map(([name, wait], index) =>
        view.usables[index]?.readyIn ? joinLines([name, wait], ' ') : name,
      ),
      ' ',
    );
    const level = levelLabel(view);
    paintEnds(area, partyLine(view, palette), joinLines([scoreLine(view, palette), prize], '  '));
    const status = statusLine(runStatus, palette);
    const room = beside([...time, ...status, ['  ', palette.dim]], view.room);
    // The way to the exit gives its place to whether the run counts, as the map shows the way.
    const left =
      countdown && lineWidth([...time, ...status]) >= area.width ? countdownLine(countdown, palette) : time;
    paintEnds(area, left, joinLines([room, status], '  '), 1);
    paintEnds(
      area,
      abilities,
      beside(abilities, seed ? `${level}  seed ${formatSeed(truncate(seed, 10), view)}` : level, level),
      2,
    );
  }

  return (
    <Canvas height={STATUS_BAR_ROWS} flexShrink={0} marginX={1} subscribe={session.subscribe} paint={paint} />
  );
}
