// The built-in pilots, from worst to best.
import { type Advisor, randomPilot } from '../../../engine/arena.ts';
import { sidestep } from '../../../grid/wayfinding.ts';
import { explorer } from '../view/explorer.ts';
import { type ClassicKnowledge, canEscape } from '../view/knowledge.ts';
import { advise } from './autopilot.ts';

/** Plans as if there were no bots, and dodges only at the last moment. */
const novice: Advisor<ClassicKnowledge> = (knowledge, random) => {
  const plan = advise({ ...knowledge, bots: [], dangers: [] }, random);
  return canEscape(knowledge) ? plan : sidestep(knowledge, plan, random);
};

export const PILOTS = { random: randomPilot(explorer), novice, expert: advise };
