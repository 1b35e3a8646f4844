import { invalidCommand } from '../../engine/commands.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Outcome, Progress, Result } from '../../engine/rules.ts';
import type { Direction } from '../../engine/space.ts';
import type { Seat } from '../../engine/viewer.ts';
import { samePoint, step } from '../../grid/geometry.ts';
import { withTiles } from '../../grid/tile-set.ts';
import { itemAt, updateAt } from '../../util/lists.ts';
import { PHRASES, parseCommand } from './commands.ts';
import { glance, picture, reveal } from './sight.ts';
import { type ClassicState, tileAt } from './state.ts';

type Ending = NonNullable<ClassicState['ending']>;

export const BOT_ACTOR = { foe: 'bot' } as const;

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

function endingEvent(state: ClassicState, { kind, human }: Ending): GameEvent {
  const [player, place] = [{ seat: human }, itemAt(state.humans, human).at];
  if (kind === 'escaped') return { kind: 'win', actor: player, place };
  if (kind === 'quit') return { kind: 'loss', actor: player, place };
  return { kind: 'capture', actor: BOT_ACTOR, target: player, place };
}

/** QUIT has its own exact replies; a capture says what happened. */
function endingReplies(state: ClassicState, ending: Ending): string[] {
  if (ending.kind === 'escaped') return ['WIN, Congratulations! You have won the game'];
  return ending.kind === 'quit' ? ['LOSE'] : [story(state, ending), 'LOSE'];
}

/** Ends the game, after what has happened so far in this command. */
export function finish(
  { state: before, replies, events = [] }: Result<ClassicState>,
  ending: Ending,
): Result<ClassicState> {
  const state = glance({ ...before, ending, seat: ending.human, turns: before.turns + 1 });
  return {
    state,
    replies: [...replies, ...endingReplies(state, ending)],
    events: [...events, endingEvent(state, ending)],
  };
}

export function passTurn(state: ClassicState): ClassicState {
  const seat = (state.seat + 1) % (state.humans.length + state.bots.length);
  const next = { ...state, seat, turns: state.turns + (seat === 0 ? 1 : 0) };
  return seat <= state.humans.length ? glance(next) : next;
}

const answer = (state: ClassicState, ...replies: string[]): Result<ClassicState> => ({
  state: passTurn(state),
  replies,
});

function move(state: ClassicState, seat: Seat, direction: Direction): Result<ClassicState> {
  const from = itemAt(state.humans, seat).at;
  const at = step(from, direction);
  if (tileAt(state, at.x, at.y) === '#') return answer(state, 'Fail');
  const moved = { ...state, humans: updateAt(state.humans, seat, { at }) };
  const events: GameEvent[] = [{ kind: 'move', actor: { seat }, from, place: at }];
  return state.bots.some((bot) => samePoint(bot.at, at))
    ? finish({ state: moved, replies: ['Success'], events }, { kind: 'blundered', human: seat })
    : { ...answer(moved, 'Success'), events };
}

export const seatsToAct = ({ seat, humans, ending }: ClassicState): Seat[] =>
  seat < humans.length && !ending ? [seat] : [];

/** Every line takes a turn, valid or not. */
export function act(state: ClassicState, seat: Seat, line: string): Result<ClassicState> {
  const command = parseCommand(line);
  const { at } = itemAt(state.humans, seat);
  const underfoot = tileAt(state, at.x, at.y);
  switch (command.verb) {
    case 'move':
      return move(state, seat, command.direction);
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
      return {
        ...answer(richer, `Success. Gold owned: ${richer.gold}`),
        events: [{ kind: 'gold', actor: { seat }, place: at }],
      };
    }
    case 'quit': {
      const wins = underfoot === 'E' && state.gold >= state.map.win;
      return finish({ state, replies: [] }, { kind: wins ? 'escaped' : 'quit', human: seat });
    }
    case 'invalid':
      return answer(state, invalidCommand(line, PHRASES));
  }
}

export function progress(state: ClassicState): Progress {
  const { turns, gold, ending } = state;
  const outcome: Outcome | undefined = ending
    ? { won: ending.kind === 'escaped', cause: CAUSES[ending.kind], story: story(state, ending), scores: [] }
    : undefined;
  return { turns, gold, mapName: state.map.name, outcome };
}
