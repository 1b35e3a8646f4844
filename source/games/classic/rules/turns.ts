// The order of play, and the end of a game. In one turn every player acts, and then every bot.

import { omit } from 'es-toolkit';
import type { Actor, GameEvent } from '../../../engine/events.ts';
import type { Outcome, Result } from '../../../engine/rules.ts';
import { itemAt } from '../../../util/lists.ts';
import { applyLiveSight } from './sight.ts';
import { type Bot, type ClassicState, type Ending, villainAt } from './state.ts';
import { applyVillainSight } from './villain-sight.ts';

/** Hands play to the next seat, after what a command has done. */
export function passTurn({ state, replies, events = [] }: Result<ClassicState>): Result<ClassicState> {
  let { seat, turns } = state;
  do {
    seat = (seat + 1) % (state.humans.length + state.bots.length);
    if (seat === 0) turns++;
  } while (state.humans[seat]?.retired);
  const passed = { ...applyVillainSight(state), seat, turns };
  const next = turns > state.turns ? applySleep(passed) : passed;
  // The players need not look again after each bot: once all the bots have moved is enough.
  const isBetweenBots = seat > state.humans.length;
  return { state: isBetweenBots ? next : applyLiveSight(next), replies, events };
}

// The four ways that a game ends, and how each is told.

/** How events name any bot. */
export const BOT_ACTOR: Actor = { foe: 'bot' };

const CAUSES: Readonly<Record<Ending['kind'], string>> = {
  escaped: 'escaped',
  caught: 'caught by a bot',
  blundered: 'walked into a bot',
  quit: 'gave up',
};

/** Ends the game, after what a command has done. The unfinished turn counts as played. */
export function endGame(soFar: Result<ClassicState>, ending: Ending): Result<ClassicState> {
  const state = applyLiveSight({
    ...applyVillainSight(soFar.state),
    ending,
    seat: ending.human,
    turns: soFar.state.turns + 1,
  });
  return {
    state,
    replies: [...soFar.replies, ...repliesFor(state, ending)],
    events: [...(soFar.events ?? []), eventFor(state, ending)],
  };
}

/** Undefined while the game goes on. */
export function outcomeOf(state: ClassicState): Outcome | undefined {
  const { ending } = state;
  if (!ending) return undefined;
  const won = ending.kind === 'escaped';
  return { won, cause: CAUSES[ending.kind], story: storyFor(state, ending), scores: [] };
}

export function repliesFor(state: ClassicState, ending: Ending): string[] {
  if (ending.kind === 'escaped') return ['WIN, Congratulations! You have won the game'];
  if (ending.kind === 'quit') return ['LOSE'];
  return [storyFor(state, ending), 'LOSE'];
}

function eventFor(state: ClassicState, { kind, human }: Ending): GameEvent {
  const player = { seat: human };
  const place = itemAt(state.humans, human).at;
  if (kind === 'escaped') return { kind: 'win', actor: player, place };
  if (kind === 'quit') return { kind: 'loss', actor: player, place };
  return { kind: 'capture', actor: BOT_ACTOR, target: player, place };
}

function storyFor(state: ClassicState, { kind, human }: Ending): string {
  const { humans, gold, map } = state;
  const isAlone = humans.length === 1;
  const { name, at } = itemAt(humans, human);
  const villain = villainAt(state, at);
  const who = isAlone ? 'You' : name;
  switch (kind) {
    case 'caught':
      return `${villain?.name ?? 'A bot'} caught ${isAlone ? 'you' : name}.`;
    case 'blundered':
      return `${who} walked into ${villain?.name ?? 'a bot'}.`;
    case 'escaped':
      return `${who} escaped into daylight with ${gold} gold.`;
    case 'quit':
      return gold < map.win
        ? `${who} gave up ${map.win - gold} gold short.`
        : `${who} gave up before reaching an exit.`;
  }
}

// Villains sleep for the last five turns of every thirty, and explorers may walk over a sleeper. Without this, a
// person could block an exit, a coin or a corridor for ever. They all sleep at once, so two cannot take turns at it.

const CYCLE = 30;
/** Enough to come from a safe distance, pick up a coin from under the sleeper, and get clear. */
const SLEEP_TURNS = 5;

export const SLEEP_RULE = 'Villains sleep for 5 turns in every 30, and explorers can then walk over them.';

/** 0 on a turn when the villains sleep. */
export const turnsUntilSleep = (turn: number): number => Math.max(0, CYCLE - SLEEP_TURNS - (turn % CYCLE));

export const isSleepTurn = (turn: number): boolean => turnsUntilSleep(turn) === 0;

/** Counting this turn, which must be one of sleep. */
export const turnsUntilWaking = (turn: number): number => CYCLE - (turn % CYCLE);

/** A bot that gets its seat back sleeps on, since an explorer may be standing on it. */
function applySleep(state: ClassicState): ClassicState {
  if (!state.bots.some(({ villain, asleep }) => villain || asleep)) return state;
  const update = (bot: Bot): Bot => {
    if (!isSleepTurn(state.turns)) return omit(bot, ['asleep']);
    return bot.villain ? { ...bot, asleep: true } : bot;
  };
  return { ...state, bots: state.bots.map(update) };
}
