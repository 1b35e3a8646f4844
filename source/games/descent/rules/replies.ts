// The descent's own words for what happened.
import { DIRECTION_NAMES } from '../../../engine/space.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise, plural } from '../../../util/text.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { LESSONS } from '../content/lessons.ts';
import { FLOORS, LAIR_DEPTH } from '../content/perils.ts';
import { RELICS } from '../content/relics.ts';
import type { Cause, Happening } from './happenings.ts';
import { nameOfCause } from './progress.ts';
import type { DescentState, Player } from './state.ts';
import { directionTo, gridDistance } from './tiles.ts';

const DEATHS: Readonly<Partial<Record<Cause, string>>> = {
  pit: 'falls into the pit',
  spikes: 'dies on the spikes',
  fire: 'burns',
  keg: 'is blown apart',
  slam: 'is crushed',
};

/** "You step", or in a party, "Ada steps". */
export const playerDoes = (players: readonly Player[], seat: Seat, verb: string): string =>
  players.length === 1 ? `You ${verb}` : `${itemAt(players, seat).name} ${verb}s`;

/** Undefined for what is better seen than told, such as each step of each foe. */
export function replyTo(happening: Happening, players: readonly Player[]): string | undefined {
  const isAlone = players.length === 1;
  const nameOf = (seat: Seat): string => (isAlone ? 'you' : itemAt(players, seat).name);
  const does = (seat: Seat, verb: string): string => playerDoes(players, seat, verb);
  switch (happening.kind) {
    case 'stepped': {
      const { seat, from, to } = happening;
      return gridDistance(from, to) === 1
        ? `${does(seat, 'step')} ${DIRECTION_NAMES[directionTo(from, to)]}.`
        : undefined;
    }
    case 'used':
      return `${does(happening.seat, 'use')} ${capitalise(happening.relic)}.`;
    case 'stuck':
      return `${does(happening.seat, 'flounder')}, and the turn is over.`;
    case 'tookKey':
      return `${does(happening.seat, 'take')} the key. The exit opens, and everything wakes.`;
    case 'tookGold':
      return `${does(happening.seat, 'take')} ${happening.amount} gold.`;
    case 'left':
      return `${does(happening.seat, 'take')} the stairs.`;
    case 'lifted':
      return `${does(happening.seat, 'lift')} ${nameOf(happening.friend)}, with a heart of their own.`;
    case 'triggered':
      return `${capitalise(happening.relic)} flares.`;
    case 'hurt':
      return `${does(happening.seat, 'lose')} a heart to ${nameOfCause(happening.cause)}.`;
    case 'fell':
      return `${does(happening.seat, 'fall')} to ${nameOfCause(happening.cause)}.`;
    case 'pushed':
      return happening.from === happening.to
        ? undefined
        : `The ${happening.foe} reels ${DIRECTION_NAMES[directionTo(happening.from, happening.to)]}.`;
    case 'charged':
      return happening.from === happening.to
        ? undefined
        : `The ${happening.foe} thunders ${DIRECTION_NAMES[directionTo(happening.from, happening.to)]}.`;
    case 'stunned':
      return `The ${happening.foe} is stunned.`;
    case 'wounded':
      return `The ${happening.foe} roars, wounded by ${nameOfCause(happening.cause)}.`;
    case 'killed':
      return `The ${happening.foe} ${DEATHS[happening.cause] ?? `is killed by ${nameOfCause(happening.cause)}`}.`;
    case 'threw':
      return `The ${happening.foe} throws a lit keg.`;
    case 'spun':
      return `The ${happening.foe} spins a web.`;
    case 'stole':
      return `The ${happening.foe} pockets a coin.`;
    case 'summoned':
      return `The ${happening.foe} calls something up.`;
    case 'arrived':
      return `${capitalise(nameOfCause(happening.foe))} arrives.`;
    case 'rolled': {
      const tiles = gridDistance(happening.from, happening.to);
      return tiles === 0
        ? 'The keg lights where it stands.'
        : `The keg lights, and rolls ${plural(tiles, 'tile')}.`;
    }
    case 'kegLit':
      return 'A keg catches light.';
    case 'kegLost':
      return 'The keg drops into the pit.';
    case 'struck':
      return happening.cause === 'keg' ? 'A keg explodes.' : undefined;
    default:
      return undefined;
  }
}

/** What is said on coming to a lesson, a floor or a shrine. */
export function arrivalLines({ lesson, depth, shrine, board }: Omit<DescentState, 'seed'>): string[] {
  if (lesson !== null) {
    const { title, text } = itemAt(LESSONS, lesson);
    return [`Lesson ${lesson + 1} of ${LESSONS.length}: ${title}. ${text} Type skip to start the run.`];
  }
  if (shrine) return [`A shrine. You rest by its flame, with ${board.gold} gold to spend.`];
  const { name, about } = FLOOR_KINDS[board.floor.kind];
  return [depth === LAIR_DEPTH ? `${name}. ${about}` : `Floor ${depth} of ${FLOORS}: ${name}. ${about}`];
}

export function inventoryLines({ name, hearts, maxHearts, relics }: Player, gold: number): string[] {
  return [
    `${name} has ${hearts} of ${plural(maxHearts, 'heart')}, and the purse holds ${gold} gold.`,
    ...relics.map((relic) => `${capitalise(relic)}: ${RELICS[relic].rule}`),
  ];
}
