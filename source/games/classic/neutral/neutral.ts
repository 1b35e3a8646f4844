// The classic game for a watcher who is on neither side, and its story in words.
import type { Neutral } from '../../../engine/game.ts';
import type { Progress } from '../../../engine/rules.ts';
import { progress } from '../rules/rules.ts';
import { type ClassicState, FLOOR, GOLD } from '../rules/state.ts';
import { retirementsBetween, seatNews, sleepNews } from '../view/narration.ts';
import { know, type NeutralKnowledge, witnessed } from './knowledge.ts';
import { view, WHY_SO_LITTLE } from './view.ts';

/** Who was spotted or lost, and who took a coin in plain sight. */
function explorerNews(before: NeutralKnowledge, after: NeutralKnowledge): string[] {
  return after.explorers.flatMap(({ name, at, retired }, seat) => {
    const wasSeen = before.explorers[seat]?.at !== undefined;
    if (!at) return wasSeen && !retired ? `${name} slips into the dark.` : [];
    if (!wasSeen) return `${name} is spotted!`;
    const tookCoin = before.tileAt(at.x, at.y) === GOLD && after.tileAt(at.x, at.y) === FLOOR;
    return tookCoin ? `${name} pockets a coin in plain sight.` : [];
  });
}

function report(before: NeutralKnowledge, after: NeutralKnowledge): readonly string[] {
  if (after.revealed) return before.revealed ? [] : after.revealed.lastWords;
  return [
    ...seatNews(before, after),
    ...retirementsBetween(before.explorers, after.explorers),
    ...explorerNews(before, after),
    ...sleepNews(before, after),
  ];
}

const publicProgress = (state: ClassicState): Progress =>
  state.ending
    ? progress(state)
    : { turns: state.turns, gold: 0, mapName: state.map.name, outcome: undefined };

export const neutral: Neutral<ClassicState, NeutralKnowledge> = {
  progress: publicProgress,
  presenter: { know, view, witnessed },
  narrator: { opening: () => [WHY_SO_LITTLE], report },
};
