// The adventure's walks. They go only along exits whose far end the player knows, and never solve a puzzle.
import type { Place } from '../../../engine/events.ts';
import type { WalkStep } from '../../../engine/pilot.ts';
import { foldText, formatList } from '../../../util/text.ts';
import { goCommand } from '../rules/commands.ts';
import { the } from '../rules/world.ts';
import type { AdventureKnowledge, KnownExit, KnownRoom } from '../view/knowledge.ts';
import { collectOrFinish, STRANDED, tryAnExit } from './autopilot.ts';
import { isNoPuzzle, nearestRoom } from './paths.ts';

/** How many rooms to name when what the player typed fits several. */
const MOST_ROOMS_SUGGESTED = 4;
const MOST_LEADS = 2;

const stepThrough = ({ way, barrier }: KnownExit): WalkStep =>
  barrier === 'tide'
    ? { stop: `the tide shuts the way ${way}; you could wait` }
    : { command: goCommand(way) };

/** What the player has seen and not got to the bottom of, with this room's first. */
function leads({ here, rooms }: AdventureKnowledge): string[] {
  const others = [...rooms.values()].filter(({ id }) => id !== here.id);
  return [here, ...others].flatMap(({ id, name, exits, scenery, isDark }) => {
    const where = id === here.id ? 'here' : `in ${the(name)}`;
    return [
      ...scenery
        .filter(({ isExamined }) => !isExamined)
        .slice(0, 1)
        .map((each) => `${the(each.name)} ${where}`),
      ...exits.filter((exit) => !isNoPuzzle(exit)).map(({ way }) => `the way ${way} ${where}`),
      ...(isDark ? [`the dark ${where}`] : []),
    ];
  });
}

function whyIdle(knowledge: AdventureKnowledge, inPlainWorld: string): WalkStep {
  if (!knowledge.hasPuzzles) return { stop: inPlainWorld };
  const some = leads(knowledge).slice(0, MOST_LEADS);
  const examples = some.length > 0 ? `, such as ${formatList(some, 'and')}` : '';
  return { stop: `only puzzles are left${examples}. Examine and use things, or type hint` };
}

export function onward(knowledge: AdventureKnowledge): WalkStep {
  const move = collectOrFinish(knowledge, isNoPuzzle) ?? tryAnExit(knowledge, isNoPuzzle);
  if (!move) return whyIdle(knowledge, STRANDED);
  return move.exit ? stepThrough(move.exit) : { command: move.command };
}

export function explore(knowledge: AdventureKnowledge): WalkStep {
  const exit = tryAnExit(knowledge, isNoPuzzle)?.exit;
  if (exit) return stepThrough(exit);
  const nothingLeft = 'there is nothing left to explore safely';
  return collectOrFinish(knowledge, isNoPuzzle) ? { stop: nothingLeft } : whyIdle(knowledge, nothingLeft);
}

/** The known room with this whole name, or else all those with it as part of their name. */
function roomsCalled({ rooms }: AdventureKnowledge, typed: string): KnownRoom[] {
  const known = [...rooms.values()];
  const exact = known.find(({ name }) => foldText(name) === typed || foldText(the(name)) === typed);
  return exact ? [exact] : known.filter(({ name }) => foldText(name).includes(typed));
}

export function travel(knowledge: AdventureKnowledge, place: string): WalkStep {
  if (place === '') return { stop: 'say where: travel, then the name of a room' };
  const matches = roomsCalled(knowledge, place);
  const [target] = matches;
  if (!target) return { stop: `you know no room called ${place}` };
  if (matches.length > 1) {
    const names = matches.slice(0, MOST_ROOMS_SUGGESTED).map(({ name }) => the(name));
    return { stop: `that could be ${formatList(names, 'or')}` };
  }
  return stepToward(knowledge, target);
}

const roomAt = ({ rooms }: AdventureKnowledge, place: Place): KnownRoom | undefined =>
  'room' in place ? rooms.get(place.room) : undefined;

export function goTo(knowledge: AdventureKnowledge, place: Place): WalkStep {
  const target = roomAt(knowledge, place);
  return target ? stepToward(knowledge, target) : { stop: 'you know no such room' };
}

export function routeTo(knowledge: AdventureKnowledge, place: Place): Place[] {
  const target = roomAt(knowledge, place);
  const route: Place[] = [];
  for (
    let found = nearestRoom(knowledge, ({ id }) => id === target?.id, isNoPuzzle);
    found?.previous;
    found = found.previous
  ) {
    route.push({ room: found.room.id });
  }
  return route.reverse();
}

function stepToward(knowledge: AdventureKnowledge, target: KnownRoom): WalkStep {
  const found = nearestRoom(knowledge, ({ id }) => id === target.id, isNoPuzzle);
  if (!found) return { stop: `you know no way to ${the(target.name)}` };
  return found.firstExit ? stepThrough(found.firstExit) : { stop: `you are in ${the(target.name)}` };
}
