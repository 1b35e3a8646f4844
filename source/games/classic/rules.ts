import { invalidCommand } from '../../engine/commands.ts';
import type { Outcome, Progress, Step } from '../../engine/game.ts';
import type { Direction } from '../../engine/space.ts';
import { samePoint, step } from '../../grid/geometry.ts';
import { withTiles } from '../../grid/tile-set.ts';
import { itemAt, updateAt } from '../../util/lists.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { glance, picture, reveal } from './sight.ts';
import { type ClassicState, tileAt } from './state.ts';

type Ending = NonNullable<ClassicState['ending']>;

const CAUSES = {
  escaped: 'escaped',
  caught: 'caught by a bot',
  blundered: 'walked into a bot',
  quit: 'gave up',
} as const;

function story(state: ClassicState, { kind, human }: Ending): string {
  const alone = state.humans.length === 1;
  const { name } = itemAt(state.humans, human);
  const who = alone ? 'You' : name;
  if (kind === 'caught') return `A bot caught ${alone ? 'you' : name}.`;
  if (kind === 'blundered') return `${who} walked into a bot.`;
  if (kind === 'escaped') return `${who} escaped into daylight with ${state.gold} gold.`;
  return `${who} gave up ${state.gold < state.map.win ? `${state.map.win - state.gold} gold short` : 'before reaching an exit'}.`;
}

/** Ends the game. QUIT has its own exact reply; a capture says what happened. */
export function finish(
  before: ClassicState,
  ending: Ending,
  replies: readonly string[] = [],
): Step<ClassicState> {
  const state = glance({ ...before, ending, seat: ending.human, turns: before.turns + 1 });
  if (ending.kind === 'escaped') {
    return { state, replies: ['WIN, Congratulations! You have won the game'], events: ['win'] };
  }
  if (ending.kind === 'quit') return { state, replies: ['LOSE'], events: ['loss'] };
  return { state, replies: [...replies, story(state, ending), 'LOSE'], events: ['capture'] };
}

export function passTurn(state: ClassicState): ClassicState {
  const seat = (state.seat + 1) % (state.humans.length + state.bots.length);
  const next = { ...state, seat, turns: state.turns + (seat === 0 ? 1 : 0) };
  return seat <= state.humans.length ? glance(next) : next;
}

const answer = (state: ClassicState, ...replies: string[]): Step<ClassicState> => ({
  state: passTurn(state),
  replies,
});

function move(state: ClassicState, direction: Direction): Step<ClassicState> {
  const at = step(itemAt(state.humans, state.seat).at, direction);
  if (tileAt(state, at.x, at.y) === '#') return answer(state, 'Fail');
  const moved = { ...state, humans: updateAt(state.humans, state.seat, { at }) };
  return state.bots.some((bot) => samePoint(bot.at, at))
    ? finish(moved, { kind: 'blundered', human: state.seat }, ['Success'])
    : answer(moved, 'Success');
}

/** Every line takes a turn, valid or not. */
export function act(state: ClassicState, line: string): Step<ClassicState> {
  const command = parseCommand(line);
  const { at } = itemAt(state.humans, state.seat);
  const underfoot = tileAt(state, at.x, at.y);
  switch (command.verb) {
    case 'move':
      return move(state, command.direction);
    case 'hello':
      return answer(state, `Gold to win: ${state.map.win}`);
    case 'gold':
      return answer(state, `Gold owned: ${state.gold}`);
    case 'look':
      return answer(reveal(state, [at]), ...picture(state, at));
    case 'wait':
      return answer(state, 'You wait');
    case 'pickup': {
      if (underfoot !== 'G') return answer(state, `Fail. Gold owned: ${state.gold}`);
      const richer = { ...state, gold: state.gold + 1, taken: withTiles(state.taken, [at]) };
      return { ...answer(richer, `Success. Gold owned: ${richer.gold}`), events: ['gold'] };
    }
    case 'quit': {
      const wins = underfoot === 'E' && state.gold >= state.map.win;
      return finish(state, { kind: wins ? 'escaped' : 'quit', human: state.seat });
    }
    case 'invalid':
      return answer(state, invalidCommand(line, PHRASES));
  }
}

export function progress(state: ClassicState): Progress {
  const { seat, turns, gold, ending } = state;
  const outcome: Outcome | undefined = ending
    ? { won: ending.kind === 'escaped', cause: CAUSES[ending.kind], story: story(state, ending), scores: [] }
    : undefined;
  return { seat, botToAct: seat >= state.humans.length, turns, gold, mapName: state.map.name, outcome };
}
