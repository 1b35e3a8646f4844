// `onward`: pick up the gold that is needed, then go to an exit and stop on it. `goto` shares its view of danger.
import { sortBy } from 'es-toolkit';
import type { WalkStep } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import { isAt, manhattan } from '../../../grid/geometry.ts';
import { frontier } from '../../../grid/guidance.ts';
import { findRoute } from '../../../grid/route.ts';
import {
  findWay,
  giveWay,
  pressOn,
  type Surroundings,
  type Threat,
  threatNews,
} from '../../../grid/wayfinding.ts';
import { type ClassicKnowledge, canEscape, isLandmark, isRecent, nextLandmark } from '../view/knowledge.ts';
import { evasionProblem, mustLook } from './autopilot.ts';

/** A bot within this many steps is a threat. */
const THREAT_STEPS = 3;

function threatsTo({ at: player, bots, botKind, isOpen }: ClassicKnowledge): Threat[] {
  const near = bots.filter((bot) => isRecent(bot) && manhattan(bot.at, player) <= THREAT_STEPS);
  const threats = near.flatMap(({ at }) => {
    const route = findRoute(at, isOpen, isAt(player), { limit: THREAT_STEPS });
    return route ? { kind: botKind === 'hunter' ? 'hunter' : 'bot', at, steps: route.steps.length } : [];
  });
  return sortBy(threats, ['steps']);
}

export function surroundings(knowledge: ClassicKnowledge): Surroundings {
  const bots = knowledge.bots.filter(isRecent);
  return {
    ...knowledge,
    stepsLeft: 1,
    threats: threatsTo(knowledge),
    isOccupied: (x, y) => bots.some(({ at }) => at.x === x && at.y === y),
  };
}

export function onward(knowledge: ClassicKnowledge, random: Random): WalkStep {
  if (canEscape(knowledge)) return { stop: 'you are on an exit with enough gold, so QUIT to win' };
  const around = surroundings(knowledge);
  const isAttacked = around.attackersAt(around.at.x, around.at.y) !== undefined;
  if (mustLook(knowledge)) return isAttacked ? giveWay(around) : { command: 'LOOK' };

  const wanted = nextLandmark(knowledge);
  const toWanted = findWay(around, isLandmark(knowledge, wanted));
  const route = toWanted ?? findWay(around, frontier(knowledge));
  if (!route) return { stop: `there is no ${wanted} left within your reach` };
  const isOnGold = route.steps.length === 0;
  if (isOnGold && !isAttacked) return { command: 'PICKUP' };
  return pressOn(
    around,
    evasionProblem(knowledge, { kind: toWanted ? wanted : 'unexplored', route }),
    random,
  );
}

export const news = (before: ClassicKnowledge, after: ClassicKnowledge): string | undefined =>
  threatNews(after.at, threatsTo(before), threatsTo(after));
