import { minBy } from 'es-toolkit';
import type { ClassicObservation, Strategy } from '../../bot-api.ts';
import type { GameEvent } from '../../engine/events.ts';
import type { Bots } from '../../engine/rules.ts';
import type { Seat } from '../../engine/viewer.ts';
import { manhattan, samePoint, step } from '../../grid/geometry.ts';
import { itemAt, updateAt } from '../../util/lists.ts';
import { classicBot } from './classic-bot.ts';
import { parseCommand } from './commands.ts';
import { hunter } from './hunter.ts';
import { BOT_ACTOR, finish, passTurn } from './rules.ts';
import { picture, withinSight } from './sight.ts';
import { type Bot, type ClassicState, isOpenOn } from './state.ts';

interface BotKind {
  readonly strategy: Strategy<ClassicObservation>;
  /** Sees without spending a turn on LOOK, and raises the alarm. */
  readonly watchful: boolean;
  restsOn(turns: number): boolean;
}

export const BOT_KINDS: Readonly<Record<ClassicState['strategy'], BotKind>> = {
  classic: { strategy: classicBot, watchful: false, restsOn: () => false },
  // One that never rests tails a player for ever, so that PICKUP is never safe.
  hunter: { strategy: hunter, watchful: true, restsOn: (turns) => turns % 6 === 5 },
};

const indexOfBot = (state: ClassicState, seat: Seat): number => seat - state.humans.length;

const lookFrom = (state: ClassicState, { at }: Bot): Bot['look'] => ({
  centre: at,
  turn: state.turns,
  tiles: picture(state, at),
});

function alarmFrom(state: ClassicState, bot: Bot): ClassicState['alarm'] {
  if (!BOT_KINDS[state.strategy].watchful) return null;
  const inSight = state.humans.filter(({ at }) => withinSight(bot.at, at.x, at.y));
  const prey = minBy(inSight, ({ at }) => manhattan(at, bot.at));
  return prey ? { at: prey.at, turn: state.turns } : state.alarm;
}

export const bots: Bots<ClassicState, ClassicObservation> = {
  seatToAct: ({ seat, humans }) => (seat >= humans.length ? seat : undefined),

  prepareTurn(state, seat) {
    const bot = itemAt(state.bots, indexOfBot(state, seat));
    const { strategy, watchful, restsOn } = BOT_KINDS[state.strategy];
    return {
      strategy: restsOn(state.turns) ? () => ({ command: 'WAIT' }) : strategy,
      memory: bot.memory,
      observation: {
        game: 'classic',
        turn: state.turns,
        position: bot.at,
        look: watchful ? lookFrom(state, bot) : bot.look,
        alarm: alarmFrom(state, bot),
      },
    };
  },

  understands: (line) => ['move', 'look', 'wait'].includes(parseCommand(line).verb),

  act(state, seat, decision) {
    const index = indexOfBot(state, seat);
    const bot = itemAt(state.bots, index);
    const command = parseCommand(decision.command);
    const ahead = command.verb === 'move' ? step(bot.at, command.direction) : bot.at;
    const at = isOpenOn(state.map)(ahead.x, ahead.y) ? ahead : bot.at;
    const look = command.verb === 'look' ? lookFrom(state, bot) : bot.look;
    const memory = decision.memory === undefined ? bot.memory : decision.memory;
    const moved = {
      ...state,
      alarm: alarmFrom(state, bot),
      bots: updateAt(state.bots, index, { at, look, memory }),
    };
    const human = state.humans.findIndex((each) => samePoint(each.at, at));
    const events: GameEvent[] = samePoint(at, bot.at)
      ? []
      : [{ kind: 'move', actor: BOT_ACTOR, from: bot.at, place: at }];
    return human < 0
      ? { state: passTurn(moved), replies: [], events }
      : finish({ state: moved, replies: [], events }, { kind: 'caught', human });
  },
};
