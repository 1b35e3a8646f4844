// `get`, `get all` and `leave`.
import { quote } from '../../../../util/text.ts';
import { listThings, thingNamed, thingsLike, thingsMeant, unquote } from '../commands.ts';
import { canSee, itemsIn, type RoomItem, sceneryOf, takeStep } from '../puzzles.ts';
import {
  type AdventureResult,
  type AdventureState,
  afterTurns,
  playerEvent,
  reply,
  TOO_DARK,
} from '../state.ts';
import { hasPuzzles, the } from '../world.ts';

const EVERYTHING = ['all', 'everything'];

/** The items that a player means: by a whole name, by a part that only one has, or with no name, the first. */
function chooseItems(
  state: AdventureState,
  typed: string,
): readonly RoomItem[] | { readonly refusal: string } {
  const items = itemsIn(state, state.here);
  const wanted = unquote(typed);
  const exact = thingNamed(items, typed);
  if (exact) return [exact];

  const isGeneral = wanted === '' || EVERYTHING.includes(wanted);
  if (isGeneral && items.length > 0) return wanted === '' ? items.slice(0, 1) : items;
  const matches = isGeneral ? [] : (hasPuzzles(state.world) ? thingsMeant : thingsLike)(items, typed);
  if (matches.length === 1) return matches;
  return { refusal: `Can't get ${isGeneral ? 'anything' : quote(wanted)}: ${whyNot(state, typed, matches)}` };
}

function whyNot(state: AdventureState, typed: string, matches: readonly RoomItem[]): string {
  if (matches.length > 0) return `do you mean ${listThings(matches, 'or')}?`;
  const items = itemsIn(state, state.here);
  const scenery = sceneryOf(state, state.here);
  const [fixture] = typed === '' || EVERYTHING.includes(typed) ? [] : thingsMeant(scenery, typed);
  if (fixture) return `${the(fixture.name)} must stay here, but you can examine it.`;
  if (items.length > 0) return `you see only ${listThings(items, 'and')}.`;
  return scenery.length > 0 ? 'there is nothing here to take.' : 'there is nothing here.';
}

/** Each item takes a turn. */
export function get(state: AdventureState, typed: string): AdventureResult {
  if (!canSee(state, state.here)) return reply(state, `Can't get anything. ${TOO_DARK}`);
  const chosen = chooseItems(state, typed);
  if ('refusal' in chosen) return reply(state, chosen.refusal);
  const taken = chosen.reduce(
    (sofar, { index }) => takeStep(sofar, { verb: 'get', room: state.here, index }),
    state,
  );
  return {
    state: afterTurns(taken, chosen.length),
    replies: [`You take ${listThings(chosen, 'and')}.`],
    events: [playerEvent(state, 'item')],
  };
}

export function leave(state: AdventureState): AdventureResult {
  if (!canSee(state, state.here)) return reply(state, TOO_DARK);
  const items = itemsIn(state, state.here);
  if (items.length === 0) return reply(state, 'There is nothing here to leave.');
  return {
    state: state.declined ? state : { ...afterTurns(state), declined: true },
    replies: [`You leave ${listThings(items, 'and')}.`],
  };
}
