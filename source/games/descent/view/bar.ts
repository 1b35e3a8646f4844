// A run's status in three lines, for a screen that is too small for the panel.

import {
  fits,
  joinPhrases,
  type Phrase,
  type StatusContext,
  type StatusLine,
} from '../../../engine/status.ts';
import type { View } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { usablesOf } from './forecasts.ts';
import type { DescentKnowledge } from './knowledge.ts';
import {
  actionsOf,
  briefAbility,
  firstThatFits,
  goalHeartsOf,
  goldOf,
  heartsOf,
  keyOf,
  passivesOf,
  roomLabels,
  scorePhrases,
  streakPhrase,
  timeLeft,
} from './readouts.ts';
import { isInRun, levelLabel, noteOn } from './status.ts';
import { tokenFor } from './things.ts';

/** The player's own hearts and actions, each friend's hearts in figures, and what the floor is won by. */
function barVitals(knowledge: DescentKnowledge): StatusLine {
  const { players } = knowledge.board;
  const me = itemAt(players, knowledge.seat);
  const friends = players.map((player, seat): Phrase[] => {
    if (seat === knowledge.seat) return [];
    const token = tokenFor(knowledge, seat);
    return [
      [token.symbol, noteOn(player) === '' ? token : 'dim'],
      [`♥${player.hearts}`, 'danger'],
    ];
  });
  const fighter = goalHeartsOf(knowledge);
  const prize: Phrase[] = fighter ? [[`${fighter.name} `, 'strong'], ...fighter.hearts] : keyOf(knowledge);
  return [
    joinPhrases([heartsOf(me), actionsOf(me), ...friends], ' '),
    joinPhrases([goldOf(knowledge), prize], '  '),
  ];
}

function barPlace(knowledge: DescentKnowledge, view: View, context: StatusContext): StatusLine {
  const [first = [[view.objective, 'good']], steps = []] = timeLeft(knowledge);
  const labels = roomLabels(view);
  // The way to the exit gives its place to the room, as the map shows the way.
  const lines = [joinPhrases([first, steps], '  '), first].flatMap((time) =>
    labels.map((label): StatusLine => [time, label]),
  );
  return lines.find((line) => fits(context, line)) ?? itemAt(lines, lines.length - 1);
}

function barInventory(
  knowledge: DescentKnowledge,
  view: View,
  counts: readonly Phrase[],
  context: StatusContext,
): StatusLine {
  const abilities = usablesOf(knowledge).map((ability, index) =>
    briefAbility(ability, context.keyPrefix(index)),
  );
  const passives = passivesOf(view).map((relic): Phrase[] => [[capitalise(relic), { role: 'gear' }]]);
  const relics = joinPhrases([...abilities, ...passives], ', ');
  const inventory: Phrase[] = [['Inventory ', 'dim'], ...relics, [relics.length === 0 ? '—' : '', 'dim']];
  const level: Phrase[] = [[levelLabel(knowledge), 'dim']];
  const score = isInRun(knowledge) ? [...scorePhrases(knowledge), streakPhrase(knowledge, ' ')] : [];
  return firstThatFits(
    context,
    [inventory, joinPhrases([score, level, counts], '  ')],
    [inventory, joinPhrases([level, counts], '  ')],
    [inventory, counts],
  );
}

export function bar(knowledge: DescentKnowledge, view: View, context: StatusContext): StatusLine[] {
  const counts = context.label;
  const [hearts, purse = []] = barVitals(knowledge);
  // Whether the run counts goes on the first line if it can, so as not to cut the inventory short.
  const withCounts: StatusLine = [hearts, joinPhrases([purse, counts], '  ')];
  const isOnTop = fits(context, withCounts);
  return [
    isOnTop ? withCounts : [hearts, purse],
    barPlace(knowledge, view, context),
    barInventory(knowledge, view, isOnTop ? [] : counts, context),
  ];
}
