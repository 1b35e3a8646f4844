// The built-in pilots, from worst to best.
import { type Advisor, randomPilot } from '../../../engine/arena.ts';
import { getCommand, goCommand } from '../rules/commands.ts';
import { explorer } from '../view/explorer.ts';
import { type AdventureKnowledge, canFaceVillain } from '../view/knowledge.ts';
import { advise } from './autopilot.ts';

/** Takes what it sees and heeds the warnings, but keeps no map, so it wanders. */
const novice: Advisor<AdventureKnowledge> = (knowledge, random) => {
  const { items, exits } = knowledge.here;
  const [item] = items;
  if (item !== undefined) return { command: getCommand(item), reason: 'it is there to be taken' };
  const toVillain = exits.filter(({ leadsToVillain }) => leadsToVillain).map(({ way }) => goCommand(way));
  const choices = explorer
    .commands(knowledge)
    .filter((command) => canFaceVillain(knowledge) || !toVillain.includes(command));
  return { command: random.pick(choices) ?? 'quit', reason: 'it seems safe' };
};

export const PILOTS = { random: randomPilot(explorer), novice, expert: advise };
