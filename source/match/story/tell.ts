// Turns one entry into a passage of the log. A typed command is shown with its exact replies. Any other is told
// as a story: footsteps are left out, and replies that make no sense alone are put in other words.

import type { Milestone } from '../../engine/events.ts';
import type { Game, ReplyContext } from '../../engine/game.ts';
import type { ReplyKind } from '../../engine/rules.ts';
import { DIRECTIONS } from '../../engine/space.ts';
import type { View } from '../../engine/view.ts';
import type { Entry } from '../session.ts';
import { type Line, type Passage, placeIn, type Tone } from './log.ts';
import type { SeenEntry } from './moment.ts';
import { tellSightings } from './sightings.ts';

const HARMFUL: readonly string[] = ['capture', 'loss', 'fight'] satisfies Milestone[];
const ON_THE_MAP: Line = {
  text: 'It is all on the screen. Type inspect to ask about a tile.',
  tone: 'plain',
};

/** An entry, with the views around it unless nobody was looking. */
type Tellable = Pick<SeenEntry, 'entry' | 'turn'> | SeenEntry;

const wasSeen = (told: Tellable): told is SeenEntry => 'after' in told;

export function toneOf({ events }: Entry): Tone {
  if (events.some(({ kind }) => HARMFUL.includes(kind))) return 'bad';
  return events.some(({ kind }) => kind !== 'move') ? 'good' : 'plain';
}

/** A reply, with its kind and its words in the story. */
interface ToldReply {
  readonly reply: string;
  readonly kind: ReplyKind;
  readonly text: string;
}

function contextOf({ entry: { seat }, before, after }: SeenEntry): ReplyContext<unknown> {
  const { party } = after.view;
  const actor = party.length > 1 ? party[seat]?.name : undefined;
  return { before: before.knowledge, after: after.knowledge, seat, actor };
}

export function repliesOf({ narrator }: Game, told: Tellable): ToldReply[] {
  const { entry } = told;
  const context = wasSeen(told) ? contextOf(told) : undefined;
  return entry.replies.map((reply, index) => {
    const { kind = toneOf(entry), text = reply } = narrator.tellingOf?.(reply, context) ?? {};
    return { reply, kind: entry.replyKinds?.[index] ?? kind, text };
  });
}

/** Whether Space, or a digit and an arrow would have sent a command. */
const isOfferedByKey = (command: string, { action, usables }: View): boolean =>
  action?.command === command || usables.some((usable) => command.startsWith(`${usable.command} `));

function wasTyped(game: Game, told: Tellable): boolean {
  const { source, kind, command } = told.entry;
  if (source) return source === 'typed';
  if (kind !== 'typed' && kind !== 'undo') return false;
  // A recording does not say, so footsteps and whatever an arrow or Space would have sent count as keys.
  const isArrow = DIRECTIONS.some((direction) => game.manual.commandForArrow(direction) === command);
  const isOffered = wasSeen(told) && isOfferedByKey(command, told.before.view);
  return !isArrow && !isOffered && repliesOf(game, told).some((reply) => reply.kind !== 'footstep');
}

/** An entry's replies, word for word. A drawing of the map is left out, as it would push the real one aside. */
function exactReplies(game: Game, told: Tellable): Line[] {
  const { entry } = told;
  // Where replies have no kinds of their own, the events set the tone of them all.
  const footstepTone = entry.replyKinds ? 'plain' : toneOf(entry);
  const lines = repliesOf(game, told).flatMap(({ reply, kind }): Line[] =>
    kind === 'drawing' ? [] : [{ text: reply, tone: kind === 'footstep' ? footstepTone : kind }],
  );
  return lines.length < entry.replies.length ? [...lines, ON_THE_MAP] : lines;
}

/** An entry's replies in the story's words. */
export const retellReplies = (game: Game, told: Tellable): Line[] =>
  repliesOf(game, told).flatMap(({ kind, text }) =>
    kind === 'footstep' || kind === 'drawing' ? [] : { text, tone: kind },
  );

function newPlace({ before, after }: SeenEntry): Passage['place'] {
  const isSame = before.view.room === after.view.room && before.view.prose === after.view.prose;
  return isSame ? undefined : placeIn(after.view);
}

/** Undefined if there is nothing to tell. */
export function tell(game: Game, told: Tellable): Passage | undefined {
  const { entry, turn } = told;
  const isTyped = wasTyped(game, told);
  const replies = isTyped ? exactReplies(game, told) : retellReplies(game, told);
  const lines = wasSeen(told) ? [...replies, ...tellSightings(told)] : replies;
  if (!isTyped && lines.length === 0) return undefined;
  const isAnswer = wasSeen(told) && told.before === told.after;
  return {
    turn,
    seat: entry.seat,
    command: isTyped ? entry.command : undefined,
    lines,
    place: wasSeen(told) ? newPlace(told) : undefined,
    isAnswer,
    isStop: isAnswer && entry.kind === 'note',
    repeats: 1,
  };
}
