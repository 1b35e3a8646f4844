// The voice of `--describe`: after each move it says what a screen would show, and it sums up a walk in a line.
import { difference, sumBy, uniq } from 'es-toolkit';
import type { GameEvent } from '../engine/events.ts';
import type { View } from '../engine/view.ts';
import { atSeat, type Seat } from '../engine/viewer.ts';
import { bearing, samePoint } from '../grid/geometry.ts';
import type { Entry, LiveSession } from '../match/session.ts';
import { itemAt } from '../util/lists.ts';
import { formatList } from '../util/text.ts';
import { ordinaryVoice, type Voice } from './voice.ts';

/** One command of a walk. Its views are the walker's, and are made only for the few steps that need them. */
interface WalkedStep {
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

/** How a player's place differs between two views: "went 3 north, 5 east to Sunken Tomb". Nothing if it does not. */
function describeJourney(start: View, end: View): string[] {
  if (end.level && end.level.number !== start.level?.number) return [`reached level ${end.level.number}`];
  const [from, to] = [start.scene.focus, end.scene.focus];
  const parts = [
    ...('x' in from && 'x' in to && !samePoint(from, to) ? [bearing(from, to)] : []),
    ...(end.room === start.room ? [] : [`to ${end.room}`]),
  ];
  return parts.length > 0 ? [`went ${parts.join(' ')}`] : [];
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
function summariseWalk(steps: readonly WalkedStep[]): string[] {
  const seats = uniq(steps.map(({ entry }) => entry.seat));
  return seats.flatMap((seat) => summariseFor(steps.filter(({ entry }) => entry.seat === seat)));
}

/** `firstState` is the state that the first entry follows, if the caller has it. */
export function describingVoice(session: LiveSession, firstState?: unknown): Voice {
  const ordinary = ordinaryVoice(session);
  const { presenter, rules } = session.game;
  let state = firstState;
  let described: { readonly state: unknown; readonly view: View } | undefined;
  let justSaid: readonly string[] = [];
  let walked: WalkedStep[] = [];

  /** The line for the steps that are not yet told of, ending with some replies. */
  function tellWalk(ending: readonly string[] = []): string[] {
    const sentences = [...summariseWalk(walked), ...ending];
    walked = [];
    return sentences.length > 0 ? [sentences.join(' ')] : [];
  }

  /** Several players may be walking at once, so a listener must be told whose walk has stopped. */
  function nameInParty(seat: Seat): string[] {
    const { party } = session.snapshot().view;
    return party.length > 1 ? [`${itemAt(party, seat).name}:`] : [];
  }

  function describe(): readonly string[] {
    // A question, such as `where`, changes nothing and needs nothing added.
    if (described && described.state === state) return [];
    const { view } = session.snapshot();
    const lines = view.describer.changes(view, described?.view);
    described = { state, view };
    // A line of several commands may end with a look, which has said all this.
    return difference(lines, justSaid);
  }

  return {
    afterEntry(entry, after) {
      const before = state ?? after;
      const isOver = rules.progress(after).outcome !== undefined;
      state = after;
      const replies = ordinary.afterEntry(entry, after);
      justSaid = entry.kind === 'typed' ? replies : [];
      if (entry.kind === 'auto') return isOver ? replies : [...replies, ...describe()];
      if (entry.kind === 'note') return tellWalk([...nameInParty(entry.seat), ...replies]);
      // The words that end a game keep lines of their own, as scripts look for them.
      if (entry.kind !== 'walk' || isOver) return [...tellWalk(), ...replies];
      const viewOf = (moment: unknown): View => presenter.view(presenter.know(moment, atSeat(entry.seat)));
      walked.push({ entry, viewBefore: () => viewOf(before), viewAfter: () => viewOf(after) });
      return [];
    },
    beforePrompt: () => [...tellWalk(), ...describe()],
  };
}
