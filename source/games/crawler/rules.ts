import { invalidCommand } from '../../engine/commands.ts';
import type { GameEvent } from '../../engine/events.ts';
import { DIRECTION_NAMES, type Direction, type Point } from '../../engine/space.ts';
import { HOT_SEAT, type Seat } from '../../engine/viewer.ts';
import { samePoint, step, tileKey } from '../../grid/geometry.ts';
import { itemAt, updateAt } from '../../util/lists.ts';
import { formatList, quote } from '../../util/text.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { descend } from './descent.ts';
import { findInPack, ITEMS } from './items.ts';
import { know } from './knowledge.ts';
import { isOpenIn, roomAt } from './level.ts';
import { describeSight, packOf } from './narration.ts';
import { fieldOf, remember, trackFoes } from './sight.ts';
import { activePlayers, type CrawlerState, type Player } from './state.ts';
import { type CrawlerResult, clash, finish, passTurn } from './turns.ts';

const playerOf = (state: CrawlerState): Player => itemAt(state.players, state.seat);

const withPlayer = (state: CrawlerState, changes: Partial<Player>): CrawlerState => ({
  ...state,
  players: updateAt(state.players, state.seat, changes),
});

const say = (state: CrawlerState, ...replies: string[]): CrawlerResult => ({ state, replies });

/** An event of the player whose turn it is, where they stand. */
const playerEvent = (state: CrawlerState, kind: GameEvent['kind']): GameEvent => ({
  kind,
  actor: { seat: state.seat },
  place: playerOf(state).at,
});

/** Plays `next` on the result of `first`, and keeps what both said. */
function andThen(first: CrawlerResult, next: (state: CrawlerState) => CrawlerResult): CrawlerResult {
  const second = next(first.state);
  return {
    state: second.state,
    replies: [...first.replies, ...second.replies],
    events: [...(first.events ?? []), ...(second.events ?? [])],
  };
}

function spendStep(state: CrawlerState): CrawlerResult {
  if (state.ending) return say(state);
  return say(
    state.steps > 1 && !playerOf(state).ejected ? { ...state, steps: state.steps - 1 } : passTurn(state),
  );
}

function takeObject(state: CrawlerState): CrawlerResult {
  const { name, at, items, gold } = playerOf(state);
  const object = state.objects.find((each) => samePoint(each.at, at));
  const item = object && ITEMS.get(object.kind);
  if (!item) return say(state);
  const taken = { ...state, objects: state.objects.filter((each) => each !== object) };
  if (item.worth) {
    return {
      ...say(withPlayer(taken, { gold: gold + item.worth }), `${name} found ${item.worth} gold.`),
      events: [playerEvent(state, 'gold')],
    };
  }
  const reply = `${name} found a ${object.kind}. ${item.about}`;
  return {
    ...say(withPlayer(taken, { items: [...items, object.kind] }), reply),
    events: [playerEvent(state, 'item')],
  };
}

function takeKey(state: CrawlerState): CrawlerResult {
  const { name, at, keys } = playerOf(state);
  if (state.unlocked || !samePoint(at, state.level.key)) return say(state);
  const unlocked = { ...withPlayer(state, { keys: keys + 1 }), unlocked: true };
  return {
    ...say(unlocked, `${name} found the key. The exit is unlocked.`),
    events: [playerEvent(state, 'key')],
  };
}

function leaveOrStay(before: CrawlerState): CrawlerResult {
  const { name, at, exits } = playerOf(before);
  const here = remember(before);
  if (!samePoint(at, here.level.exit)) return spendStep(here);
  if (!here.unlocked) return andThen(say(here, 'The exit is locked. It needs the key.'), spendStep);
  const state = withPlayer(here, { exits: exits + 1 });
  if (state.depth === state.levelCount) {
    return {
      ...say(finish(state, 'won'), `WIN, ${name} led the way out of the last level`),
      events: [playerEvent(state, 'win')],
    };
  }
  const below = descend({ ...state, turns: state.turns + 1 }, state.depth + 1);
  return {
    ...say(below, `${name} leads the way down to level ${below.depth} of ${below.levelCount}.`),
    events: [playerEvent(state, 'level')],
  };
}

function arrive(state: CrawlerState, at: Point, direction: Direction): CrawlerResult {
  const [from, to] = [roomAt(state.level, playerOf(state).at), roomAt(state.level, at)];
  const reply = to && to !== from ? `You enter the ${to.name}.` : `You step ${DIRECTION_NAMES[direction]}.`;
  const stepped: CrawlerResult = {
    ...say(withPlayer(state, { at }), reply),
    events: [{ ...playerEvent(state, 'move'), from: playerOf(state).at, place: at }],
  };
  return [takeObject, takeKey, leaveOrStay].reduce(andThen, stepped);
}

function takeStep(state: CrawlerState, direction: Direction): CrawlerResult {
  const player = playerOf(state);
  const at = step(player.at, direction);
  if (!isOpenIn(state.level.rows)(at.x, at.y)) return say(state, 'A wall blocks the way.');
  const friend = activePlayers(state).find((other) => samePoint(other.at, at));
  if (friend) return say(state, `${friend.name} blocks the way.`);

  const foe = state.foes.find((each) => samePoint(each.at, at));
  if (!foe) return arrive(state, at, direction);
  const weapon = findInPack(player.items, 'slays');
  if (weapon < 0) return andThen(clash(state, state.seat, foe), spendStep);
  const victor = withPlayer(state, { items: player.items.toSpliced(weapon, 1) });
  const reply = `${player.name} slays the ${foe.kind}, and the ${player.items[weapon]} breaks.`;
  const slain = say({ ...victor, foes: state.foes.filter((each) => each !== foe) }, reply);
  return andThen(
    { ...slain, events: [{ ...playerEvent(state, 'fight'), target: { foe: foe.kind }, place: at }] },
    (after) => arrive(after, at, direction),
  );
}

function move(state: CrawlerState, [first, second, ...more]: readonly Direction[]): CrawlerResult {
  if (!first || more.length > 0) return say(state, 'Invalid command: a turn has only two steps.');
  if (second && state.steps < 2) return say(state, 'Invalid command: you have only one step left.');
  const result = takeStep(state, first);
  // The second step was meant from the next tile, so it is dropped if the first did not end there.
  const onCourse =
    result.state.steps < state.steps && !samePoint(playerOf(result.state).at, playerOf(state).at);
  return second && onCourse ? andThen(result, (after) => takeStep(after, second)) : result;
}

function use(state: CrawlerState, kind: string): CrawlerResult {
  const player = playerOf(state);
  const item = ITEMS.get(kind);
  const index = player.items.indexOf(kind);
  if (index < 0)
    return say(state, kind ? `You have no ${quote(kind)}.` : 'Use what? Name something you carry.');
  if (!item?.use) return say(state, `The ${kind} works by itself. ${item?.about}`);
  const { light } = fieldOf(state.level, player);
  const used = item.use(withPlayer(state, { items: player.items.toSpliced(index, 1) }), (x, y) =>
    light.has(tileKey(x, y)),
  );
  return andThen({ ...say(used.state, used.reply), events: [playerEvent(state, 'item')] }, spendStep);
}

function play(state: CrawlerState, line: string): CrawlerResult {
  const command = parseCommand(line);
  switch (command.verb) {
    case 'move':
      return move(state, command.steps);
    case 'use':
      return use(state, command.item);
    case 'wait':
      return say(passTurn(state), 'You wait');
    case 'look':
      return say(state, ...describeSight(know(state, HOT_SEAT)));
    case 'inventory': {
      const { name, gold } = playerOf(state);
      return say(
        state,
        `${name} carries ${formatList([...packOf(know(state, HOT_SEAT)), `${gold} gold`], 'and')}.`,
      );
    }
    case 'quit':
      return { ...say(finish(state, 'quit'), 'LOSE'), events: [playerEvent(state, 'loss')] };
    case 'invalid':
      return say(state, invalidCommand(line, PHRASES));
  }
}

export const seatsToAct = ({ seat, players, ending }: CrawlerState): Seat[] =>
  seat < players.length && !ending ? [seat] : [];

/** Players act one at a time, so the seat is always the one in the state. */
export function act(state: CrawlerState, _seat: Seat, line: string): CrawlerResult {
  const result = play(state, line);
  return result.state === state ? result : { ...result, state: trackFoes(state, result.state) };
}
