// The help that a player can ask for: the walks and what interrupts them, warnings, and completion.
import type { Caution, Pilot, WalkStep } from '../../../engine/pilot.ts';
import { bearing, samePoint, step, type TileTest } from '../../../grid/geometry.ts';
import { EXPLORED, frontier, type StopReasons, walkSafely } from '../../../grid/guidance.ts';
import { PHRASES, parseCommand } from '../rules/commands.ts';
import { tilesInSight } from '../rules/sight.ts';
import { EXIT, GOLD } from '../rules/tiles.ts';
import {
  type ClassicKnowledge,
  canEscape,
  closeBot,
  isLandmark,
  isRecent,
  isVisible,
  LANDMARKS,
} from '../view/knowledge.ts';
import { advise, mustLook } from './autopilot.ts';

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

function caution(knowledge: ClassicKnowledge, line: string): Caution | undefined {
  const command = parseCommand(line);
  if (command.verb === 'quit' && !canEscape(knowledge)) {
    const loses = knowledge.humans.length > 1 ? 'loses, for everyone' : 'loses';
    const question = `To win, you must stand on an exit with ${knowledge.win} gold. Quitting here ${loses}.`;
    return { question, quits: true };
  }
  if (command.verb === 'move') {
    const ahead = step(knowledge.at, command.direction);
    const stepsOnBot = knowledge.bots.some((bot) => isVisible(bot) && samePoint(bot.at, ahead));
    if (stepsOnBot) return { question: 'There is a bot on that tile. Stepping on it loses.', quits: false };
  }
  return undefined;
}

export const pilot: Pilot<ClassicKnowledge> = {
  advise,
  explore,
  travel,
  discovery,
  caution,
  completions: () => [...PHRASES, ...LANDMARKS.map((landmark) => `travel ${landmark}`)],
};
