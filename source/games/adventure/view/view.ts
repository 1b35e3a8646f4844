// What the full screen shows of an adventure.

import { compact } from 'es-toolkit';
import { USUAL_STATUS } from '../../../engine/usual-status.ts';
import type { DefaultAction, Noun } from '../../../engine/view.ts';
import { wholeWords } from '../../../util/text.ts';
import { examineCommand, getCommand, goCommand, useCommand } from '../rules/commands.ts';
import { listThings } from '../rules/names.ts';
import { sideOf } from '../rules/ways.ts';
import { drawAutomap } from './automap/scene.ts';
import { type AdventureView, describer } from './describer.ts';
import { type AdventureKnowledge, canFaceVillain, type KnownRoom } from './knowledge.ts';
import {
  ADD_OR_LEAVE,
  DARKNESS,
  exitsLine,
  goalOf,
  taskOf,
  tideLine,
  USUAL_GOAL,
  villainWarning,
} from './narration.ts';
import { glossaryOf, inViewOf, legendOf } from './things.ts';

const descriptionOf = ({ isDark, description }: KnownRoom): string => (isDark ? DARKNESS : description);

/** What can be taken, looked at and left by, in a paragraph. */
export function contentsOf(knowledge: AdventureKnowledge): string {
  const { here, declined, hasPuzzles } = knowledge;
  const { description = '', items, scenery } = here;
  // Scenery that the description names is already marked there, and takes clicks.
  const unmentioned = scenery.filter(({ name }) => !wholeWords([name]).test(description));
  return compact([
    items.length > 0 && `You see ${listThings(items.map(knowledge.naming), 'and')}.`,
    unmentioned.length > 0 && `Also here: ${listThings(unmentioned, 'and')}.`,
    `${exitsLine(knowledge)}.`,
    tideLine(knowledge),
    items.length > 0 && !declined && !hasPuzzles && ADD_OR_LEAVE,
  ]).join(' ');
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

export function view(knowledge: AdventureKnowledge): AdventureView {
  const { title, here, inventory, itemsFound, totalItems, hasPuzzles } = knowledge;
  return {
    title,
    scene: drawAutomap(knowledge),
    status: USUAL_STATUS,
    describer,
    knowledge,
    legend: legendOf(knowledge),
    inView: inViewOf(knowledge),
    usables: [],
    seat: 0,
    room: here.name,
    inventory,
    score: { label: 'Items', have: itemsFound, need: totalItems },
    party: [],
    setup: title,
    objective: knowledge.objective ?? taskOf(knowledge),
    caption: compact([descriptionOf(here), contentsOf(knowledge)]),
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
