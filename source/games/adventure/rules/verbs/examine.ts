// `examine`. The first look at a piece of scenery takes a turn, and any other look is free.
import { itemAt } from '../../../../util/lists.ts';
import { foldText, quote } from '../../../../util/text.ts';
import { askWhich, listThings, suggestThing, thingsMeant, unquote } from '../nouns.ts';
import { canSee, inventoryOf, isDone, itemsIn, type Step, sceneryOf, visibleExits } from '../puzzles.ts';
import { type AdventureResult, reply, TOO_DARK } from '../results.ts';
import type { AdventureState } from '../state.ts';
import { wayNamed } from '../ways.ts';
import { itemNamed, the } from '../world.ts';
import { whyBarred } from './go.ts';
import { playStep } from './solve.ts';

/** Whatever separates words. */
const NOT_A_WORD = /[^\p{L}\p{N}]+/u;
/** What players call an exit: "door", "the gate", "north door". */
const DOOR = /^(?:the )?(?:(\S+) )?(?:door|doorway|gate|lock|exit|way)$/;
const MOST_OFFERED = 4;

/** Something that the player can name. Only scenery has an index. */
export interface AtHand {
  readonly name: string;
  readonly sceneryIndex?: number;
}

/** What can be seen in the room, and what is carried. */
export function thingsAtHand(state: AdventureState): AtHand[] {
  const { here } = state;
  const inRoom = [
    ...sceneryOf(state, here).map(({ name }, sceneryIndex) => ({ name, sceneryIndex })),
    ...itemsIn(state, here),
  ];
  return [...(canSee(state, here) ? inRoom : []), ...inventoryOf(state).map((name) => ({ name }))];
}

/** The answer to a noun that fits nothing. It is the same for what is hidden as for what does not exist. */
export function notHere(state: AdventureState, typed: string): string {
  if (!canSee(state, state.here)) return TOO_DARK;
  const { description } = itemAt(state.world.rooms, state.here);
  const noun = unquote(typed).split(' ').at(-1) ?? '';
  const suggestion = suggestThing(thingsAtHand(state), typed);
  const isInProse = noun.length > 2 && foldText(description).split(NOT_A_WORD).includes(noun);
  if (isInProse && !suggestion) return 'That is only part of the scene.';
  return `You see nothing called ${quote(unquote(typed))} here.${suggestion}`;
}

/** The index of the exit that a noun means: by its way, or as "door" if only one is barred. */
export function exitMeant(state: AdventureState, typed: string): number | undefined {
  const exits = visibleExits(state, state.here);
  const door = DOOR.exec(typed);
  const word = door?.[1] ?? typed;
  const named = exits.find(({ way }) => way === word || way === wayNamed(word));
  if (named || !door) return named?.index;
  const locks = exits.filter(({ index, needs }) => needs !== undefined || whyBarred(state, index).length > 0);
  return locks.length === 1 ? locks[0]?.index : undefined;
}

export function describeExit(state: AdventureState, index: number): string[] {
  const refusals = whyBarred(state, index);
  const { way } = itemAt(itemAt(state.world.rooms, state.here).exits, index);
  return refusals.length > 0 ? refusals : [`Nothing stops you: go ${way}.`];
}

const nothingSpecial = (name: string): string => `You see nothing special about ${the(name)}.`;

function examineScenery(state: AdventureState, index: number): AdventureResult {
  const { name, text, reveals, opens } = itemAt(sceneryOf(state, state.here), index);
  const step: Step = { verb: 'examine', room: state.here, index };
  const hidesSomething = reveals !== undefined || opens !== undefined;
  if (!isDone(state, step))
    return playStep(
      state,
      step,
      text || (hidesSomething ? `You search ${the(name)}.` : nothingSpecial(name)),
    );
  // Its text may hold a clue, so it can be read again.
  return reply(state, text || nothingSpecial(name), ...(hidesSomething ? ['You find nothing more.'] : []));
}

export function examine(state: AdventureState, typed: string): AdventureResult {
  const things = thingsAtHand(state);
  if (typed === '') {
    const advice =
      things.length > 0 ? ` You could try ${listThings(things.slice(0, MOST_OFFERED), 'or')}.` : '';
    return reply(state, `Examine what?${advice}`);
  }
  const [thing, ...others] = thingsMeant(things, typed);
  if (!thing) {
    const exit = exitMeant(state, typed);
    return reply(state, ...(exit === undefined ? [notHere(state, typed)] : describeExit(state, exit)));
  }
  if (others.length > 0) return reply(state, askWhich([thing, ...others]));
  if (thing.sceneryIndex !== undefined) return examineScenery(state, thing.sceneryIndex);
  return reply(state, itemNamed(state.world, thing.name).description ?? nothingSpecial(thing.name));
}
