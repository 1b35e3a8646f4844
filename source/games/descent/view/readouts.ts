// The pieces of a run's status that the panel, the bar and the shrine all show: hearts, gold, time, score and relics.

import type { Phrase, PhraseLook } from '../../../engine/status.ts';
import { fits, type StatusContext, type StatusLine } from '../../../engine/status.ts';
import type { View } from '../../../engine/view.ts';
import { capitalise, formatNumber, plural } from '../../../util/text.ts';
import { bossOn } from '../content/foes.ts';
import { CAPTIVE } from '../content/goals.ts';
import { multiKillPoints, POINTS, scoreOf } from '../play/progress.ts';
import { ACTIONS_A_TURN, type Board, type DescentPlayer } from '../rules/board.ts';
import type { UsableAbility } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { type Countdown, countdownOf, featOn, noteOn } from './status.ts';

/** A longer gauge is written as figures, and one of more than half this loses its gaps. */
const MOST_SIGNS = 12;
/** An urgent countdown is a badge like a foe's, so that it shows without colour too. */
const URGENCY_LOOKS: Record<Countdown['urgency'], PhraseLook> = {
  calm: 'text',
  near: 'accent',
  urgent: { role: 'foe' },
};

function gauge(have: number, most: number, [full, empty]: string, look: PhraseLook): Phrase[] {
  if (most > MOST_SIGNS) return [[`${full} ${have}/${most}`, look]];
  // Many fonts draw these signs wider than a cell.
  const gap = most > MOST_SIGNS / 2 ? '' : ' ';
  return [
    [`${full}${gap}`.repeat(have), look],
    [`${empty}${gap}`.repeat(Math.max(0, most - have)), 'dim'],
  ];
}

export const heartsOf = ({ hearts, maxHearts }: DescentPlayer): Phrase[] =>
  gauge(hearts, maxHearts, '♥♡', 'danger');

/** What is left of a player's turn, or why nothing is. */
export function actionsOf(player: DescentPlayer): Phrase[] {
  const note = noteOn(player);
  if (note !== '') return [[note, 'dim']];
  return gauge(player.actions, Math.max(ACTIONS_A_TURN, player.actions), '●○', { role: 'ally' });
}

export const goldOf = ({ board }: DescentKnowledge): Phrase[] => [
  ['Gold ', 'text'],
  [`${board.gold}`, 'accent'],
];

export function keyOf({ board }: DescentKnowledge): Phrase[] {
  if (board.floor.goal !== 'key') return [];
  return [board.key === null ? ['Key taken', 'good'] : ['No key', 'dim']];
}

/** The hearts that the floor's goal is about: the boss's, or the captive's. */
export function goalHeartsOf({ board }: DescentKnowledge): { name: string; hearts: Phrase[] } | undefined {
  if (board.floor.goal === 'captive')
    return { name: 'captive', hearts: gauge(board.goalPiece?.hearts ?? 0, CAPTIVE.hearts, '♥♡', 'danger') };
  return bossOf(board);
}

function bossOf(board: Board): { name: string; hearts: Phrase[] } | undefined {
  const boss = bossOn(board);
  return (
    boss && {
      name: boss.kind,
      hearts: gauge(boss.hearts, Math.max(board.floor.bossHearts, boss.hearts), '♥♡', 'danger'),
    }
  );
}

/** The time until the collapse, and then the way to the exit, as far as either applies. */
export function timeLeft(knowledge: DescentKnowledge): Phrase[][] {
  const countdown = knowledge.ending ? undefined : countdownOf(knowledge);
  if (!countdown) return [];
  const { rounds, steps, urgency } = countdown;
  const collapse: Phrase = [
    rounds > 0 ? `Collapse in ${plural(rounds, 'round')}` : 'Collapse!',
    URGENCY_LOOKS[urgency],
  ];
  return steps === undefined ? [[collapse]] : [[collapse], [[`Exit in ${plural(steps, 'step')}`, 'text']]];
}

/** "Room The Overgrown Cloister", and the same with ever fewer of its first words. */
export function roomLabels({ room }: View): Phrase[][] {
  const words = room.split(' ');
  return words.map((_, first) => [
    ['Room ', 'dim'],
    [words.slice(first).join(' '), 'strong'],
  ]);
}

/** "Score 120 +40". What has been cheered on this floor stands apart, as it is paid only if the floor is cleared. */
export function scorePhrases(knowledge: DescentKnowledge): Phrase[] {
  const { board, shrine, ending } = knowledge;
  const feat = featOn(board)?.state === 'done' ? POINTS.feat : 0;
  const pending = shrine || ending ? 0 : multiKillPoints(board.tally.bestKills) + feat;
  return [
    ['Score ', 'text'],
    [formatNumber(scoreOf(knowledge)), 'strong'],
    [pending > 0 ? ` +${pending}` : '', 'good'],
  ];
}

export const streakPhrase = ({ streak }: DescentKnowledge, label: string): Phrase => [
  `${label}×${streak}`,
  streak > 1 ? 'good' : 'dim',
];

/** "[1] Leap" */
export const abilityLabel = ({ label, readyIn }: UsableAbility, key: string): Phrase[] => [
  [key, readyIn === 0 ? 'accent' : 'dim'],
  [capitalise(label), readyIn === 0 ? 'strong' : 'dim'],
];

/** "[1] Leap in 2", for a line that it shares. */
export const briefAbility = (ability: UsableAbility, key: string): Phrase[] => [
  ...abilityLabel(ability, key),
  [ability.readyIn === 0 ? '' : ` in ${ability.readyIn}`, 'dim'],
];

/** The relics that work by themselves, and so have no key. */
export const passivesOf = ({ inventory, usables }: View): string[] =>
  inventory.filter((item) => !usables.some(({ label }) => label === item));

/** The first of several ways to write a line that fits, or else the last. */
export function firstThatFits(context: StatusContext, first: StatusLine, ...rest: StatusLine[]): StatusLine {
  return rest.reduce((chosen, next) => (fits(context, chosen) ? chosen : next), first);
}
