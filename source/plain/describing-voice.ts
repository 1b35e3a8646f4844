// The voice of `--describe`: after each move it says what a screen would show, and it sums up a walk in a line.
import { difference, isEqual } from 'es-toolkit';
import type { View } from '../engine/view.ts';
import { atSeat, type Seat } from '../engine/viewer.ts';
import type { Entry, LiveSession } from '../match/session.ts';
import { describeBriefly, describeDanger, describeObjective } from '../match/surroundings.ts';
import { itemAt } from '../util/lists.ts';
import { ordinaryVoice, type Voice } from './voice.ts';
import { summariseWalk, type WalkedStep } from './walk-summary.ts';

/** In a game of rooms, the narrator says these. */
const notesOf = ({ scene, warning, caption }: View): string[] =>
  scene.kind === 'tiles' ? [warning ?? [], caption].flat() : [];

/** Danger is always said, the surroundings unless the player stayed and they are the same, and the rest if new. */
function describeChange(before: View | undefined, view: View): string[] {
  if (view.inWords) return [...view.inWords('brief')];
  const whatIsNew = (linesOf: (view: View) => string[]): string[] =>
    difference(linesOf(view), before ? linesOf(before) : []);
  const stayed = before?.seat === view.seat && isEqual(before.scene.focus, view.scene.focus);
  return [
    ...describeDanger(view),
    ...whatIsNew(notesOf),
    ...(stayed ? whatIsNew(describeBriefly) : describeBriefly(view)),
    ...whatIsNew((each) => [describeObjective(each)]),
  ];
}

/** `firstState` is the state that the first entry follows, if the caller has it. */
export function describingVoice(session: LiveSession, firstState?: unknown): Voice {
  const ordinary = ordinaryVoice(session);
  const { presenter, rules } = session.game;
  let state = firstState;
  /** The moment that was last described. */
  let described: { readonly state: unknown; readonly view: View } | undefined;
  let walked: WalkedStep[] = [];

  function stepOf(entry: Entry, before: unknown, after: unknown): WalkedStep {
    const viewOf = (moment: unknown): View => presenter.view(presenter.know(moment, atSeat(entry.seat)));
    return { entry, viewBefore: () => viewOf(before), viewAfter: () => viewOf(after) };
  }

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
    // A game of rooms is told by its narrator. On tiles, the description says all that the narrator would.
    const status = view.scene.kind === 'diagram' ? ordinary.beforePrompt() : [];
    const lines = [...status, ...describeChange(described?.view, view)];
    described = { state, view };
    return lines;
  }

  return {
    afterEntry(entry, after) {
      const before = state ?? after;
      const isOver = rules.progress(after).outcome !== undefined;
      state = after;
      const replies = ordinary.afterEntry(entry, after);
      if (entry.kind === 'auto') return isOver ? replies : [...replies, ...describe()];
      if (entry.kind !== 'walk') return [...tellWalk(), ...replies];
      const saysWhyItStopped = entry.command === '';
      if (saysWhyItStopped) return tellWalk([...nameInParty(entry.seat), ...replies]);
      // The words that end a game keep lines of their own, as scripts look for them.
      if (isOver) return [...tellWalk(), ...replies];
      walked.push(stepOf(entry, before, after));
      return [];
    },
    beforePrompt: () => [...tellWalk(), ...describe()],
  };
}
