// The built-in pilots, from worst to best.
import { type Advisor, randomPilot } from '../../../engine/arena.ts';
import { sidestep } from '../../../grid/wayfinding.ts';
import { explorer } from '../view/explorer.ts';
import type { CrawlerKnowledge } from '../view/knowledge.ts';
import { advise } from './autopilot.ts';

/** Plans as if there were no monsters, and dodges only at the last moment. It never fights. */
const novice: Advisor<CrawlerKnowledge> = (knowledge, random) =>
  sidestep(knowledge, advise({ ...knowledge, monsters: [], oldSightings: [] }, random), random);

export const PILOTS = { random: randomPilot(explorer), novice, expert: advise };
