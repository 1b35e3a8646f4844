// What `dod check` says of a floor file.
import type { MapReport } from '../../../engine/maps.ts';
import { error } from '../../../engine/problem.ts';
import { randomFor } from '../../../engine/random.ts';
import { OMNISCIENT } from '../../../engine/viewer.ts';
import { finish } from '../../../engine/work.ts';
import { plural } from '../../../util/text.ts';
import { PILOTS } from '../ai/pilots.ts';
import { commandFor } from '../play/commands.ts';
import { act } from '../play/rules.ts';
import { startRun } from '../play/run.ts';
import { isPuzzle, taskOn } from '../play/single-floor.ts';
import type { DescentState, DescentWorld } from '../play/state.ts';
import { know } from '../view/knowledge.ts';
import { sceneOf } from '../view/scene.ts';
import { EFFORT, type Findings, search } from './search.ts';

const MOST_PILOT_COMMANDS = 100;

/** A win by the expert, for a floor that is too large to search. Empty if it finds none. */
function expertsWin(start: DescentState): string[] {
  const commands: string[] = [];
  let state = start;
  while (!state.ending && commands.length < MOST_PILOT_COMMANDS) {
    const { command } = PILOTS.expert(know(state, OMNISCIENT), randomFor(state.seed, 'pilot'));
    commands.push(command);
    state = act(state, 0, command).state;
  }
  return state.ending?.kind === 'won' ? commands : [];
}

const TOO_LONG = 'the rest is past what can be searched in two seconds';

function countOf({ answers, isCutShort }: Findings): string {
  if (answers.length > 1) return 'more than one';
  if (isCutShort) return `${answers.length === 0 ? 'none' : 'one'} so far; ${TOO_LONG}`;
  return answers.length === 0 ? 'none' : 'only one';
}

export function reportOn(world: DescentWorld, seed: string): MapReport {
  const { name, single: floor } = world;
  if (!floor) throw new Error('only a floor file has a report');
  const state = startRun(world, { seed });
  const isTimed = isPuzzle(floor);
  // A floor with no turns leaves half of its time for the expert.
  const query = isTimed ? { wanted: 2, effort: EFFORT.check } : { wanted: 1, effort: EFFORT.check / 2 };
  const findings = finish(search(floor, state.board, query));
  const { answers, isCutShort } = findings;
  const [shortest, another] = answers.map((answer) => answer.map(commandFor));
  const fault = isTimed
    ? `this puzzle has no answer: its goal cannot be met unhurt in ${plural(floor.lastRound ?? 0, 'turn')}`
    : 'this floor cannot be won';
  return {
    name,
    solution: shortest ?? (isCutShort && !isTimed ? expertsWin(state) : []),
    optimal: shortest !== undefined,
    problems: shortest || isCutShort ? [] : [error(fault)],
    drawings: () => [{ title: '', scene: sceneOf(know(state, OMNISCIENT)) }],
    facts: {
      goal: taskOn(floor, state.board),
      ...(isTimed && { answers: countOf(findings) }),
      ...(!isTimed && isCutShort && { search: `unfinished; ${TOO_LONG}` }),
      ...(another && { another }),
    },
    details: { unique: isTimed && answers.length === 1 && !isCutShort, searched: !isCutShort },
  };
}
