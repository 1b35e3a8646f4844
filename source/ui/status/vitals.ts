// The figures of a game with hearts and actions, as styled text. The panel, the bar and a choice all show them.

import type { RunStatus } from '../../engine/scoring.ts';
import { isAtStake } from '../../engine/scoring.ts';
import type { Countdown, Gauge, PartyMember, View } from '../../engine/view.ts';
import type { Style } from '../../terminal/render/surface.ts';
import { capitalise, plural } from '../../util/text.ts';
import { USES } from '../keymap/actions.ts';
import type { Keymap } from '../keymap/keymap.ts';
import type { Palette } from '../palettes.ts';
import type { Ends, StyledLine } from '../styled-line.ts';

/** A longer gauge is written as figures, and one of more than half this loses its gaps. */
const MOST_SIGNS = 12;

function gauge({ have, most }: Gauge, [full, empty]: string, style: Style, palette: Palette): StyledLine {
  if (most > MOST_SIGNS) return [[`${full} ${have}/${most}`, style]];
  // Many fonts draw these signs wider than a cell.
  const gap = most > MOST_SIGNS / 2 ? '' : ' ';
  return [
    [`${full}${gap}`.repeat(have), style],
    [`${empty}${gap}`.repeat(Math.max(0, most - have)), palette.dim],
  ];
}

export const heartsLine = (hearts: Gauge | undefined, palette: Palette): StyledLine =>
  hearts ? gauge(hearts, '♥♡', palette.danger, palette) : [];

/** What is left of a player's turn, or why nothing is. */
export function actionsLine({ actions, note }: PartyMember, palette: Palette): StyledLine {
  if (note !== '') return [[note, palette.dim]];
  return actions ? gauge(actions, '●○', palette.roles.ally, palette) : [];
}

export const scoreLine = ({ score }: View, palette: Palette): StyledLine => [
  [`${score.label} `, palette.text],
  [`${score.have}`, palette.accent],
];

export function keyLine({ hasKey }: View, palette: Palette): StyledLine {
  if (hasKey === undefined) return [];
  return [hasKey ? ['Key taken', palette.good] : ['No key', palette.dim]];
}

/** "Collapse in 12 rounds". It turns to a badge when it is urgent, so that it shows without colour too. */
export function countdownLine({ label, rounds, urgency }: Countdown, palette: Palette): StyledLine {
  const text = rounds > 0 ? `${label} in ${plural(rounds, 'round')}` : `${label}!`;
  if (urgency === 'urgent') return [[text, palette.roles.foe]];
  return [[text, urgency === 'near' ? palette.accent : palette.text]];
}

export const stepsLine = ({ steps }: Countdown, palette: Palette): StyledLine =>
  steps === undefined ? [] : [[`Exit in ${plural(steps, 'step')}`, palette.text]];

/** "[1] Leap" and "ready", for each thing that has a key. */
export const usableRows = ({ usables }: View, keymap: Keymap, palette: Palette): Ends[] =>
  usables.map(({ label, readyIn = 0 }, index): Ends => {
    const action = USES[index];
    const key = action ? keymap.label(action) : '';
    const isReady = readyIn === 0;
    return [
      [
        [key && `[${key}] `, isReady ? palette.accent : palette.dim],
        [capitalise(label), isReady ? palette.strong : palette.dim],
      ],
      [isReady ? ['ready', palette.good] : [`in ${readyIn}`, palette.dim]],
    ];
  });

export const levelLabel = ({ level }: View): string =>
  level ? (level.label ?? `Level ${level.number}/${level.count}`) : '';

/** Whether the run counts. */
export function statusLine(status: RunStatus | undefined, palette: Palette): StyledLine {
  if (status === undefined) return [];
  return [
    [
      capitalise(status),
      isAtStake(status) ? palette.good : status === 'lessons' ? palette.dim : palette.accent,
    ],
  ];
}
