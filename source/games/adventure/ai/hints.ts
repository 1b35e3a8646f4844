// Hints for a world of puzzles. The solver plans a win from where the player stands, and the hint is about the
// first thing in that plan that is more than walking on known ground.

import type { Hint } from '../../../engine/pilot.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { PROOF_BUDGET, search, walkThrough } from '../maps/proof/search.ts';
import { withinBudget } from '../maps/proof/stages.ts';
import { commandFor, goCommand } from '../rules/commands.ts';
import { type Step, sceneryOf, stepsIn, usesOf, visibleExits } from '../rules/puzzles.ts';
import { act } from '../rules/rules.ts';
import type { AdventureState } from '../rules/state.ts';
import { hasPuzzles, the } from '../rules/world.ts';

const LOST: Hint = {
  puzzle: 'lost',
  nudge: 'Something that you did cannot be mended.',
  answer: 'The game can no longer be won from here. Undo until a hint says otherwise, or begin again.',
};

/** `where` is "here" or "in the Hall". */
function nudgeToward(state: AdventureState, { verb, room, index, at }: Step, where: string): string {
  if (verb === 'get') {
    const isUnseen = itemAt(state.world.rooms, room).dark && !state.lit?.includes(room);
    return isUnseen ? `A light would show more ${where}.` : `There is something worth taking ${where}.`;
  }
  const { hint } =
    verb === 'use' ? itemAt(usesOf(state, room), index) : itemAt(sceneryOf(state, room), index);
  if (at !== undefined) return hint ?? 'Two things that you can carry would go together.';
  if (hint) return room === state.here ? hint : `${capitalise(where)}: ${hint}`;
  return verb === 'use'
    ? `Something that you carry is of use ${where}.`
    : `Look more closely at what is ${where}.`;
}

export function hint(start: AdventureState): Hint | undefined {
  const { world } = start;
  if (!hasPuzzles(world)) return undefined;
  const verdict = withinBudget(PROOF_BUDGET, (budget) => search({ deeds: start, here: start.here }, budget));
  if (verdict?.kind === 'lost') return LOST;

  let state = start;
  for (const command of (verdict && walkThrough(start, verdict.choices)?.commands) ?? []) {
    const { here } = state;
    const where = here === start.here ? 'here' : `in ${the(itemAt(world.rooms, here).name)}`;
    const about = (nudge: string): Hint => ({
      puzzle: `${here} ${command}`,
      nudge,
      answer: `${capitalise(where)}, ${command}.`,
    });
    const step = stepsIn(state, here).find((each) => commandFor(world, each) === command);
    // What was seen at the start is what counts: the plan's own walk may have lit the room.
    if (step) return about(nudgeToward(start, step, where));

    const exits = visibleExits(state, here);
    const exit = exits.find(({ way }) => goCommand(way) === command);
    const next = act(state, 0, command).state;
    if (exit && !(exit.to in start.visited)) {
      return about(
        exit.needs
          ? `Something that you carry opens a way ${where}.`
          : `There is a way ${where} that you have not tried.`,
      );
    }
    if (next.ending) return about('You have all that you need. Go and finish it.');
    state = next;
  }
  return undefined;
}
