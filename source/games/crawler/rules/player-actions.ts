// What each of a player's commands does.

import { invalidCommand } from '../../../engine/commands.ts';
import type { GameEvent } from '../../../engine/events.ts';
import type { Direction, Point } from '../../../engine/space.ts';
import { HOT_SEAT, type Seat } from '../../../engine/viewer.ts';
import { samePoint, step, type TileTest, tileKey } from '../../../grid/geometry.ts';
import { itemAt, updateAt } from '../../../util/lists.ts';
import { quote } from '../../../util/text.ts';
import { findItem, ITEMS, withoutItem } from '../content/items.ts';
import { know } from '../view/knowledge.ts';
import { describeInventory, describeSight } from '../view/narration.ts';
import { enterReply, PHRASES, parseCommand, stepReply, WAIT_REPLY } from './commands.ts';
import { isOpenIn, roomAt } from './level.ts';
import { fieldOfView, remember, trackMonsters } from './sight.ts';
import { startLevel } from './start.ts';
import { activePlayers, type CrawlerPlayer, type CrawlerResult, type CrawlerState } from './state.ts';
import { attackPlayer, endGame, passTurn, slayMonster } from './turns.ts';

const currentPlayer = (state: CrawlerState): CrawlerPlayer => itemAt(state.players, state.seat);

const withPlayer = (state: CrawlerState, changes: Partial<CrawlerPlayer>): CrawlerState => ({
  ...state,
  players: updateAt(state.players, state.seat, changes),
});

const say = (state: CrawlerState, ...replies: string[]): CrawlerResult => ({ state, replies });

/** A reply, with an event of the player whose turn it is, where they stand. */
const announce = (state: CrawlerState, kind: GameEvent['kind'], reply: string): CrawlerResult => ({
  state,
  replies: [reply],
  events: [{ kind, actor: { seat: state.seat }, place: currentPlayer(state).at }],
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
  const turnGoesOn = state.steps > 1 && !currentPlayer(state).ejected;
  return say(turnGoesOn ? { ...state, steps: state.steps - 1 } : passTurn(state));
}

function takeItem(state: CrawlerState): CrawlerResult {
  const { name, at, items, gold } = currentPlayer(state);
  const item = state.objects.find((each) => samePoint(each.at, at));
  const spec = item && ITEMS.get(item.kind);
  if (!spec) return say(state);
  const taken = { ...state, objects: state.objects.filter((each) => each !== item) };
  if (spec.worth) {
    const richer = withPlayer(taken, { gold: gold + spec.worth });
    return announce(richer, 'gold', `${name} found ${spec.worth} gold.`);
  }
  const equipped = withPlayer(taken, { items: [...items, item.kind] });
  return announce(equipped, 'item', `${name} found a ${item.kind}. ${spec.about}`);
}

function takeKey(state: CrawlerState): CrawlerResult {
  const { name, at, keys } = currentPlayer(state);
  if (state.unlocked || !samePoint(at, state.level.key)) return say(state);
  const opened = { ...withPlayer(state, { keys: keys + 1 }), unlocked: true };
  return announce(opened, 'key', `${name} found the key. The exit is unlocked.`);
}

function takeExit(before: CrawlerState): CrawlerResult {
  const { name, exits } = currentPlayer(before);
  const state = withPlayer(before, { exits: exits + 1 });
  if (state.depth === state.levelCount)
    return announce(endGame(state, 'won'), 'win', `WIN, ${name} led the way out of the last level`);
  const below = startLevel({ ...state, turns: state.turns + 1 }, state.depth + 1);
  const reply = `${name} leads the way down to level ${below.depth} of ${below.levelCount}.`;
  // The event is placed on the exit, and not where the party comes down.
  return { ...announce(state, 'level', reply), state: below };
}

/** The party sees from the player's new tile, and leaves the level if that is the open exit. */
function finishStep(before: CrawlerState): CrawlerResult {
  const state = remember(before);
  if (!samePoint(currentPlayer(state).at, state.level.exit)) return spendStep(state);
  if (state.unlocked) return takeExit(state);
  return andThen(say(state, 'The exit is locked. It needs the key.'), spendStep);
}

/** Steps onto a tile that is free, and deals with whatever lies there. */
function arrive(state: CrawlerState, at: Point, direction: Direction): CrawlerResult {
  const from = currentPlayer(state).at;
  const room = roomAt(state.level, at);
  const entersRoom = room !== undefined && room !== roomAt(state.level, from);
  const stepped: CrawlerResult = {
    state: withPlayer(state, { at }),
    replies: [entersRoom ? enterReply(room.name) : stepReply(direction)],
    events: [{ kind: 'move', actor: { seat: state.seat }, from, place: at }],
  };
  return [takeItem, takeKey, finishStep].reduce(andThen, stepped);
}

function takeStep(state: CrawlerState, direction: Direction): CrawlerResult {
  const player = currentPlayer(state);
  const at = step(player.at, direction);
  if (!isOpenIn(state.level.rows)(at.x, at.y)) return say(state, 'A wall blocks the way.');
  const friend = activePlayers(state).find((other) => samePoint(other.at, at));
  if (friend) return say(state, `${friend.name} blocks the way.`);

  const monster = state.foes.find((each) => samePoint(each.at, at));
  if (!monster) return arrive(state, at, direction);
  const weapon = findItem(player.items, 'slays');
  if (!weapon) return andThen(attackPlayer(state, state.seat, monster), spendStep);
  return andThen(slayMonster(state, monster, weapon), (after) => arrive(after, at, direction));
}

function move(state: CrawlerState, [first, second, ...more]: readonly Direction[]): CrawlerResult {
  if (!first || more.length > 0) return say(state, 'Invalid command: a turn has only two steps.');
  if (second && state.steps < 2) return say(state, 'Invalid command: you have only one step left.');
  const result = takeStep(state, first);
  const turnGoesOn = result.state.steps < state.steps;
  if (!second || !turnGoesOn) return result;
  // The second step was meant from the next tile, so it is dropped if the first did not end there.
  const hasMoved = !samePoint(currentPlayer(result.state).at, currentPlayer(state).at);
  return hasMoved ? andThen(result, (after) => takeStep(after, second)) : result;
}

function use(state: CrawlerState, kind: string): CrawlerResult {
  const player = currentPlayer(state);
  const spec = ITEMS.get(kind);
  if (kind === '') return say(state, 'Use what? Name something you carry.');
  if (!player.items.includes(kind)) return say(state, `You have no ${quote(kind)}.`);
  if (!spec?.use) return say(state, `The ${kind} works by itself. ${spec?.about}`);
  const { light } = fieldOfView(state.level, player);
  const inSight: TileTest = (x, y) => light.has(tileKey(x, y));
  const used = spec.use(withPlayer(state, { items: withoutItem(player.items, kind) }), inSight);
  return andThen(announce(used.state, 'item', used.reply), spendStep);
}

function play(state: CrawlerState, line: string): CrawlerResult {
  const command = parseCommand(line);
  switch (command.verb) {
    case 'move':
      return move(state, command.steps);
    case 'use':
      return use(state, command.item);
    case 'wait':
      return say(passTurn(state), WAIT_REPLY);
    case 'look':
      return say(state, ...describeSight(know(state, HOT_SEAT)));
    case 'inventory':
      return say(state, describeInventory(know(state, HOT_SEAT)));
    case 'quit':
      return announce(endGame(state, 'quit'), 'loss', 'LOSE');
    case 'invalid':
      return say(state, invalidCommand(line, PHRASES));
  }
}

/** Players act one at a time, so the seat is always the one in the state. */
export function act(state: CrawlerState, _seat: Seat, line: string): CrawlerResult {
  const result = play(state, line);
  return result.state === state ? result : { ...result, state: trackMonsters(state, result.state) };
}
