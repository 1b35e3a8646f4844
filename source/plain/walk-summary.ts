// A walk in a few sentences, in place of a reply for every step.
import { difference, sumBy, uniq } from 'es-toolkit';
import type { GameEvent } from '../engine/events.ts';
import type { View } from '../engine/view.ts';
import type { Entry } from '../match/session.ts';
import { describeJourney } from '../match/surroundings.ts';
import { formatList } from '../util/text.ts';

/** One command of a walk. Its views are the walker's, and are made only for the few steps that need them. */
export interface WalkedStep {
  readonly entry: Entry;
  viewBefore(): View;
  viewAfter(): View;
}

const hasEvent = ({ entry }: WalkedStep, ...kinds: GameEvent['kind'][]): boolean =>
  entry.events.some(({ kind }) => kinds.includes(kind));

function pickedUp(steps: readonly WalkedStep[]): string[] {
  const gold = sumBy(
    steps.filter((step) => hasEvent(step, 'gold')),
    (step) => step.viewAfter().score.have - step.viewBefore().score.have,
  );
  const items = steps
    .filter((step) => hasEvent(step, 'item', 'key'))
    .flatMap((step) => difference(step.viewAfter().inventory, step.viewBefore().inventory));
  return gold > 0 ? [...items, `${gold} gold`] : items;
}

function summariseFor(steps: readonly WalkedStep[]): string[] {
  const [first, last] = [steps[0], steps.at(-1)];
  if (!first || !last) return [];
  const start = first.viewBefore();
  const who = start.party.length > 1 ? start.party[start.seat]?.name : 'You';
  const gains = pickedUp(steps);
  const deeds = [
    ...describeJourney(start, last.viewAfter()),
    ...(gains.length > 0 ? [`picked up ${formatList(gains, 'and')}`] : []),
  ];
  // What else befell the party is too important to shorten.
  const news = steps
    .filter((step) => hasEvent(step, 'fight', 'capture'))
    .flatMap(({ entry }) => entry.replies);
  return [...(deeds.length > 0 ? [`${who} ${deeds.join(', and ')}.`] : []), ...news];
}

/** "You went 3 north, 5 east to Sunken Tomb, and picked up torch and 20 gold.", for each player who walked. */
export function summariseWalk(steps: readonly WalkedStep[]): string[] {
  const seats = uniq(steps.map(({ entry }) => entry.seat));
  return seats.flatMap((seat) => summariseFor(steps.filter(({ entry }) => entry.seat === seat)));
}
