// The help that a player can ask for: the walks and what interrupts them, warnings, and completion.
import type { Pilot, WalkStep } from '../../../engine/pilot.ts';
import { bearing, type TileTest } from '../../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../../grid/guidance.ts';
import { stepTo, tilesTo } from '../../../grid/wayfinding.ts';
import { PHRASES } from '../rules/commands.ts';
import { tilesInSight } from '../rules/sight.ts';
import { EXIT, GOLD } from '../rules/tiles.ts';
import { type ClassicKnowledge, closeBot, isLandmark, isRecent, LANDMARKS } from '../view/knowledge.ts';
import { advise, mustLook } from './autopilot.ts';
import { caution } from './caution.ts';
import { news, onward, surroundings } from './onward.ts';

function walk(knowledge: ClassicKnowledge, isGoal: TileTest, reasons: StopReasons): WalkStep {
  const bot = closeBot(knowledge);
  if (bot) return { stop: `a bot is close (${bearing(knowledge.at, bot.at)})` };
  return walkSafely(knowledge, isGoal, reasons);
}

function explore(knowledge: ClassicKnowledge): WalkStep {
  return mustLook(knowledge) ? { command: 'LOOK' } : walk(knowledge, frontier(knowledge), EXPLORED);
}

function travel(knowledge: ClassicKnowledge, place: string): WalkStep {
  const landmark = LANDMARKS.find((each) => each === place);
  if (!landmark) return { stop: 'say "travel gold" or "travel exit"' };
  const reasons = { arrived: `you are on the ${landmark}`, none: `you know no way to any ${landmark}` };
  return walk(knowledge, isLandmark(knowledge, landmark), reasons);
}

function discovery(before: ClassicKnowledge, after: ClassicKnowledge): string | undefined {
  const bot = after.bots.find(isRecent);
  if (bot && !before.bots.some(isRecent)) return `a bot is in sight (${bearing(after.at, bot.at)})`;
  for (const point of tilesInSight(after.at)) {
    if (!before.isUnknown(point.x, point.y)) continue;
    const tile = after.tileAt(point.x, point.y);
    if (tile === GOLD) return `gold is in sight (${bearing(after.at, point)})`;
    if (tile === EXIT) return `an exit is in sight (${bearing(after.at, point)})`;
  }
  return undefined;
}

export const pilot: Pilot<ClassicKnowledge> = {
  advise,
  onward,
  goTo: (knowledge, place) => stepTo(surroundings(knowledge), place),
  routeTo: (knowledge, place) => tilesTo(surroundings(knowledge), place),
  news,
  explore,
  travel,
  discovery,
  caution,
  completions: () => [...PHRASES, ...LANDMARKS.map((landmark) => `travel ${landmark}`)],
};
