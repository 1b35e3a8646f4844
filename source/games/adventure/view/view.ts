// What the full screen shows of an adventure.

import { compact } from 'es-toolkit';
import { USUAL_STATUS } from '../../../engine/usual-status.ts';
import type { DefaultAction, Noun, View } from '../../../engine/view.ts';
import { capitalise, plural, wholeWords } from '../../../util/text.ts';
import { examineCommand, getCommand, goCommand, useCommand } from '../rules/commands.ts';
import { listThings } from '../rules/names.ts';
import { sideOf } from '../rules/ways.ts';
import { the } from '../rules/world.ts';
import { drawAutomap } from './automap/scene.ts';
import { type AdventureKnowledge, canFaceVillain, type KnownRoom } from './knowledge.ts';
import {
  ADD_OR_LEAVE,
  DARKNESS,
  exitsLine,
  goalOf,
  tideLine,
  USUAL_GOAL,
  villainWarning,
} from './narration.ts';
import { glossaryOf, inViewOf, legendOf } from './things.ts';

function objectiveOf({ itemsFound, totalItems, theVillain, goal }: AdventureKnowledge): string {
  const missing = totalItems - itemsFound;
  if (missing <= 0) return goal ? `Reach ${the(goal.name)}` : capitalise(`face ${theVillain}`);
  return `Find ${plural(missing, itemsFound > 0 ? 'more item' : 'item')}`;
}

const descriptionOf = ({ isDark, description }: KnownRoom): string => (isDark ? DARKNESS : description);

function captionOf(knowledge: AdventureKnowledge): string[] {
  const { here, declined, hasPuzzles } = knowledge;
  const { description = '', items, scenery } = here;
  // Scenery that the description names is already marked there, and takes clicks.
  const unmentioned = scenery.filter(({ name }) => !wholeWords([name]).test(description));
  const contents = compact([
    items.length > 0 && `You see ${listThings(items.map(knowledge.naming), 'and')}.`,
    unmentioned.length > 0 && `Also here: ${listThings(unmentioned, 'and')}.`,
    `${exitsLine(knowledge)}.`,
    tideLine(knowledge),
    items.length > 0 && !declined && !hasPuzzles && ADD_OR_LEAVE,
  ]);
  return compact([descriptionOf(here), contents.join(' ')]);
}

/** A click never uses anything, as that may use it up. */
function nounsOf({ here, inventory }: AdventureKnowledge): Noun[] {
  return [
    ...here.items.map((name) => ({ name, command: getCommand(name), otherCommand: examineCommand(name) })),
    ...here.scenery.map(({ name }) => ({ name, command: examineCommand(name) })),
    ...inventory.map((name) => ({ name, command: examineCommand(name), otherCommand: useCommand(name) })),
  ];
}

function defaultAction({ here }: AdventureKnowledge): DefaultAction | undefined {
  const [item] = here.items;
  return item === undefined ? undefined : { command: getCommand(item), label: `take ${item}`, urgent: true };
}

/** A command that no key gives: to examine something, or to take a safe exit such as "go Up". */
function tipFor(knowledge: AdventureKnowledge): string | undefined {
  const unexamined = knowledge.here.scenery.find(({ isExamined }) => !isExamined);
  if (unexamined) return examineCommand(unexamined.name);
  const safeExits = knowledge.here.exits.filter(
    ({ leadsToVillain, barrier }) => !barrier && (!leadsToVillain || canFaceVillain(knowledge)),
  );
  const exitWithoutArrow = safeExits.find(({ way }) => sideOf(way) === undefined);
  return exitWithoutArrow && goCommand(exitWithoutArrow.way);
}

export function view(knowledge: AdventureKnowledge): View {
  const { title, here, inventory, itemsFound, totalItems, hasPuzzles } = knowledge;
  return {
    title,
    scene: drawAutomap(knowledge),
    status: USUAL_STATUS,
    legend: legendOf(knowledge),
    inView: inViewOf(knowledge),
    usables: [],
    seat: 0,
    room: here.name,
    inventory,
    score: { label: 'Items', have: itemsFound, need: totalItems },
    party: [],
    objective: objectiveOf(knowledge),
    headline: knowledge.objective,
    caption: captionOf(knowledge),
    prose: knowledge.hasProse ? descriptionOf(here) : undefined,
    warning: villainWarning(knowledge),
    threats: canFaceVillain(knowledge) ? 0 : here.exits.filter(({ leadsToVillain }) => leadsToVillain).length,
    inDanger: false,
    action: defaultAction(knowledge),
    tip: tipFor(knowledge),
    guide: { goal: hasPuzzles ? goalOf(knowledge) : USUAL_GOAL, glossary: glossaryOf(knowledge) },
    ...(hasPuzzles && { nouns: nounsOf(knowledge) }),
  };
}
