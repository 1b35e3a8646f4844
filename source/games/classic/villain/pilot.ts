// A villain's autopilot and walks. They hunt as the hunter does: give chase, or else explore, or else patrol.

import { moveCommand } from '../../../engine/commands.ts';
import type { Place } from '../../../engine/events.ts';
import type { Advice, GamePilot, WalkStep } from '../../../engine/pilot.ts';
import type { Random } from '../../../engine/random.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import { findRoute, tilesAlong } from '../../../grid/flood.ts';
import { bearing, directionsTo, isAnyOf, isAt } from '../../../grid/geometry.ts';
import { EXPLORED, frontier, walkSafely } from '../../../grid/guidance.ts';
import { ALARM_RANGE } from '../ai/hunter.ts';
import { TRAVEL_PHRASES, travelBy } from '../ai/pilot.ts';
import { VILLAIN_PHRASES } from '../rules/bots.ts';
import { parseCommand } from '../rules/commands.ts';
import { WALL } from '../rules/state.ts';
import type { VillainKnowledge } from './knowledge.ts';

/** Ground that has not been seen is worth trying. */
function chase({ at, tileAt }: VillainKnowledge, targets: readonly Point[]): Direction | undefined {
  if (targets.length === 0) return undefined;
  return findRoute(at, (x, y) => tileAt(x, y) !== WALL, isAnyOf(targets), { limit: ALARM_RANGE })?.steps[0];
}

/** A pilot remembers nothing, so the turn number picks the post. Each stays the target long enough to cross the map. */
function patrol({ at, isOpen, posts, turns, width, height }: VillainKnowledge): Direction | undefined {
  const post = posts()[Math.floor(turns / (width + height)) % posts().length];
  return post && findRoute(at, isOpen, isAt(post))?.steps[0];
}

function advise(knowledge: VillainKnowledge, random: Random): Advice {
  const { at, isOpen, prey, trail } = knowledge;
  const explorers = prey.map((each) => each.at);
  const plans: readonly [plan: () => Direction | undefined, reason: string][] = [
    [() => chase(knowledge, explorers), 'it closes on the explorer'],
    [() => chase(knowledge, trail ? [trail] : []), 'an explorer was last seen that way'],
    [() => findRoute(at, isOpen, frontier(knowledge))?.steps[0], 'it leads to unexplored ground'],
    [() => patrol(knowledge), 'explorers must come to the gold and the exits'],
    [() => random.pick(directionsTo(at, isOpen)), 'it keeps you on the prowl'],
  ];
  for (const [plan, reason] of plans) {
    const direction = plan();
    if (direction) return { command: moveCommand(direction), reason };
  }
  return { command: 'WAIT', reason: 'you are walled in' };
}

function goTo(knowledge: VillainKnowledge, place: Place): WalkStep {
  if ('room' in place) return { stop: 'say which tile: goto X Y' };
  return walkSafely(knowledge, isAt(place), { arrived: 'you are there', none: 'you know no way there' });
}

function routeTo({ at, isOpen }: VillainKnowledge, place: Place): Point[] {
  const route = 'x' in place ? findRoute(at, isOpen, isAt(place)) : undefined;
  return tilesAlong(at, route?.steps ?? []).slice(1);
}

function news(before: VillainKnowledge, after: VillainKnowledge): string | undefined {
  const newcomer = after.prey.find(({ seat }) => !before.prey.some((each) => each.seat === seat));
  return newcomer && `an explorer is in sight (${bearing(after.at, newcomer.at)})`;
}

export const pilot: GamePilot<VillainKnowledge> = {
  advise,
  onward: (knowledge, random) => ({ command: advise(knowledge, random).command }),
  goTo,
  routeTo,
  explore: (knowledge) => walkSafely(knowledge, frontier(knowledge), EXPLORED),
  travel: travelBy<VillainKnowledge>(walkSafely),
  news,
  discovery: news,
  caution: (_knowledge, line) =>
    parseCommand(line).verb === 'quit'
      ? { question: 'Quitting hands your seat back to the bot.', quits: true }
      : undefined,
  completions: () => [...VILLAIN_PHRASES, ...TRAVEL_PHRASES],
};
