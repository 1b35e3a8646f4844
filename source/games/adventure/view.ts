import type { View } from '../../engine/view.ts';
import { capitalise, formatList, plural } from '../../util/text.ts';
import { drawAutomap } from './automap/scene.ts';
import { getCommand, goCommand } from './commands.ts';
import { type AdventureKnowledge, isReady } from './knowledge.ts';
import { exitsLine, warningFor } from './narration.ts';
import { sideOf } from './ways.ts';
import { the } from './world.ts';

export function view(knowledge: AdventureKnowledge): View {
  const { here, inventory, total, villain } = knowledge;
  const [item] = here.items;
  const left = total - inventory.length;
  const sight = item === undefined ? '' : `You see ${formatList(here.items.map(the), 'and')}. `;
  const offKeys = here.exits.find(({ way, danger }) => !sideOf(way) && (!danger || isReady(knowledge)));
  return {
    title: knowledge.title,
    scene: drawAutomap(knowledge),
    legend: [
      { role: 'you', symbol: 'P', name: 'you' },
      { role: 'treasure', symbol: '*', name: 'item' },
      { role: 'gear', symbol: '?', name: 'unexplored' },
      { role: 'foe', symbol: '!', name: villain },
    ],
    seat: 0,
    room: here.name,
    inventory,
    score: { label: 'Items', have: inventory.length, need: total },
    party: [],
    objective:
      left > 0
        ? `Find ${plural(left, inventory.length > 0 ? 'more item' : 'item')}`
        : capitalise(`face ${the(villain)}`),
    caption: [...(here.description ? [here.description] : []), `${sight}${exitsLine(knowledge)}.`],
    warning: warningFor(knowledge),
    threats: isReady(knowledge) ? 0 : here.exits.filter(({ danger }) => danger).length,
    inDanger: false,
    action:
      item === undefined ? undefined : { command: getCommand(item), label: `take ${item}`, urgent: true },
    tip: offKeys && goCommand(offKeys.way),
  };
}
