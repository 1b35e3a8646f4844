// What the full screen shows of an adventure.
import type { DefaultAction, View } from '../../../engine/view.ts';
import { capitalise, formatList, plural } from '../../../util/text.ts';
import { getCommand, goCommand } from '../rules/commands.ts';
import { sideOf } from '../rules/ways.ts';
import { the } from '../rules/world.ts';
import { drawAutomap } from './automap/scene.ts';
import { type AdventureKnowledge, isReady } from './knowledge.ts';
import { ADD_OR_LEAVE, exitsLine, villainWarning } from './narration.ts';
import { inViewOf, legendOf } from './things.ts';

function objectiveOf({ inventory, totalItems, villain }: AdventureKnowledge): string {
  const missing = totalItems - inventory.length;
  if (missing <= 0) return capitalise(`face ${the(villain)}`);
  return `Find ${plural(missing, inventory.length > 0 ? 'more item' : 'item')}`;
}

function captionOf(knowledge: AdventureKnowledge): string[] {
  const { description, items } = knowledge.here;
  const youSee = items.length > 0 ? `You see ${formatList(items.map(the), 'and')}. ` : '';
  const contents = `${youSee}${exitsLine(knowledge)}.`;
  const question = items.length > 0 && !knowledge.declined ? ` ${ADD_OR_LEAVE}` : '';
  return description ? [description, contents + question] : [contents + question];
}

function defaultAction({ here }: AdventureKnowledge): DefaultAction | undefined {
  const [item] = here.items;
  return item === undefined ? undefined : { command: getCommand(item), label: `take ${item}`, urgent: true };
}

/** The command for a safe exit that no arrow key takes, such as "go Up". */
function tipFor(knowledge: AdventureKnowledge): string | undefined {
  const safeExits = knowledge.here.exits.filter(
    ({ leadsToVillain }) => !leadsToVillain || isReady(knowledge),
  );
  const exitWithoutArrow = safeExits.find(({ way }) => sideOf(way) === undefined);
  return exitWithoutArrow && goCommand(exitWithoutArrow.way);
}

export function view(knowledge: AdventureKnowledge): View {
  const { title, here, inventory, totalItems } = knowledge;
  return {
    title,
    scene: drawAutomap(knowledge),
    legend: legendOf(knowledge),
    inView: inViewOf(knowledge),
    usables: [],
    seat: 0,
    room: here.name,
    inventory,
    score: { label: 'Items', have: inventory.length, need: totalItems },
    party: [],
    objective: objectiveOf(knowledge),
    caption: captionOf(knowledge),
    warning: villainWarning(knowledge),
    threats: isReady(knowledge) ? 0 : here.exits.filter(({ leadsToVillain }) => leadsToVillain).length,
    inDanger: false,
    action: defaultAction(knowledge),
    tip: tipFor(knowledge),
  };
}
