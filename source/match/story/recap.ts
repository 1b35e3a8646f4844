// The last few turns told in full, with every step of the players and of the foes near them, for the end scene.

import { differenceWith, groupBy, isEqual, remove } from 'es-toolkit';
import type { Point } from '../../bot-api.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import type { TileScene, View } from '../../engine/view.ts';
import { manhattan, samePoint, squareAround } from '../../grid/geometry.ts';
import { type Line, linesOf, type Passage } from './log.ts';
import type { SeenEntry } from './moment.ts';
import { compassPoint, tellSightings } from './sightings.ts';
import { repliesOf, retellReplies, toneOf } from './tell.ts';

/** How many entries a recap covers. */
export const RECAP_LENGTH = 12;
/** Foes farther off than this had no part in the ending. */
const NEAR = 6;
const MOST_FOES = 3;

const isStep = ({ from, place }: GameEvent): boolean =>
  from !== undefined && place !== undefined && 'x' in from && 'x' in place && manhattan(from, place) === 1;

/** "The zombie steps west." Undefined unless the event is a move between tiles. */
function tellMove(event: GameEvent, { party }: View): string | undefined {
  const { kind, actor, from, place } = event;
  if (kind !== 'move' || !from || !place || !('x' in from && 'x' in place)) return undefined;
  const verb = isStep(event) ? 'step' : 'move';
  const way = compassPoint(from, place);
  if ('foe' in actor) return `The ${actor.foe} ${verb}s ${way}.`;
  return party.length > 1 ? `${party[actor.seat]?.name} ${verb}s ${way}.` : `You ${verb} ${way}.`;
}

function nearestFoesMoves(events: readonly GameEvent[], { scene }: View): GameEvent[] {
  const distance = ({ place }: GameEvent): number =>
    place && 'x' in place && scene.kind === 'tiles'
      ? manhattan(place, scene.focus)
      : Number.POSITIVE_INFINITY;
  const near = events.filter(
    (event) => event.kind === 'move' && 'foe' in event.actor && distance(event) <= NEAR,
  );
  // The nearest comes last, just before what it did.
  return near.toSorted((one, other) => distance(other) - distance(one)).slice(-MOST_FOES);
}

/** The footstep of a player who made no step, as a sentence: "You wait." */
function tellStandingStill(game: Game, seen: SeenEntry): Line[] {
  const footsteps = repliesOf(game, seen).filter(({ kind }) => kind === 'footstep');
  return linesOf(footsteps.map(({ text }) => (text.endsWith('.') ? text : `${text}.`)));
}

function tellInFull(game: Game, seen: SeenEntry): Line[] {
  const { entry, after } = seen;
  const events = entry.events.filter((event) => game.presenter.witnessed(after.knowledge, event));
  const tellMoves = (moves: readonly GameEvent[]): Line[] =>
    linesOf(moves.flatMap((move) => tellMove(move, after.view) ?? []));
  const replies = retellReplies(game, seen);
  // A longer move, such as a leap, is already told by the reply that names its cause.
  const steps = tellMoves(
    events.filter((event) => 'seat' in event.actor && (isStep(event) || replies.length === 0)),
  );
  const own = steps.length > 0 ? steps : tellStandingStill(game, seen);
  // Bots move in silence. Foes that the rules themselves move are told of in the replies.
  const foes = game.bots ? tellMoves(nearestFoesMoves(events, after.view)) : [];

  if (toneOf(entry) === 'bad') return [...own, ...foes, ...replies];
  // A long answer, such as LOOK's picture, would crowd out the turns around it.
  const isLongAnswer = toneOf(entry) === 'plain' && replies.length > 2 && steps.length === 0;
  const said = isLongAnswer ? linesOf([`You try ${entry.command.trim().toLowerCase()}.`]) : replies;
  return [...own, ...said, ...tellSightings(seen), ...foes];
}

/** A passage for each turn, oldest first. The last ends with the rules' own words for the win or the loss. */
export function recap(game: Game, entries: readonly SeenEntry[]): Passage[] {
  const sinceUndo = entries.slice(entries.findLastIndex(({ entry }) => entry.kind === 'undo') + 1);
  const played = sinceUndo.filter(({ before, after }) => before !== after);
  // A game may count from 1 again, as after its lessons. The turns before that would be sorted last.
  const restart = played.findLastIndex(({ turn }, index) => turn < (played[index - 1]?.turn ?? 0));
  return Object.entries(groupBy(played.slice(Math.max(0, restart)), ({ turn }) => turn))
    .map(([turn, seen]) => ({
      turn: Number(turn),
      lines: seen.flatMap((each) => tellInFull(game, each)),
      repeats: 1,
    }))
    .filter(({ lines }) => lines.length > 0);
}

/** The most tiles that a figure is taken to have walked in one entry. */
const LONGEST_WALK = 2;

/** The move of the player whose turn it was. At one keyboard, the view may have passed to the next player since. */
function playersMove({ scene: old, seat, party }: View, after: View, scene: TileScene): GameEvent[] {
  if (old.kind !== 'tiles') return [];
  const from = old.focus;
  const isMover = ({ x, y }: Point): boolean => {
    const thing = scene.tileAt(x, y)?.thing;
    return (thing?.role === 'you' || thing?.role === 'ally') && thing.number === party[seat]?.token.number;
  };
  const place = seat === after.seat ? scene.focus : squareAround(from, LONGEST_WALK).find(isMover);
  return place && !samePoint(from, place) ? [{ kind: 'move', actor: { seat }, from, place }] : [];
}

const foesIn = ({ inView }: View): { name: string; at: Point }[] =>
  inView.flatMap(({ thing, place }) =>
    thing.role === 'foe' && 'x' in place ? { name: thing.name, at: place } : [],
  );

/** A recording leaves moves out, so they are read back from where figures stood before and after. */
export function inferMoves(before: View, after: View): GameEvent[] {
  if (before.level?.number !== after.level?.number || after.scene.kind !== 'tiles') return [];
  const moves = playersMove(before, after, after.scene);
  const [earlier, later] = [foesIn(before), foesIn(after)];
  const left = differenceWith(earlier, later, isEqual);
  for (const { name, at } of differenceWith(later, earlier, isEqual)) {
    const startAmong = (foes: typeof earlier, steps: number): Point | undefined =>
      foes.find((foe) => foe.name === name && manhattan(foe.at, at) === steps)?.at;
    // In a queue, the tile that a foe has left is already taken by the next.
    const from = startAmong(left, 1) ?? startAmong(earlier, 1) ?? startAmong(left, LONGEST_WALK);
    if (!from) continue;
    remove(left, (foe) => foe.at === from);
    moves.push({ kind: 'move', actor: { foe: name }, from, place: at });
  }
  return moves;
}
