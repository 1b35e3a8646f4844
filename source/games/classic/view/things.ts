// Each figure and object of the classic game: its symbol, its colour and its rule.
import { playerLook } from '../../../engine/art.ts';
import type { Guide, Thing } from '../../../engine/view.ts';
import type { Seat } from '../../../engine/viewer.ts';
import { COINS, HERO, OPEN_GATE, SHUT_GATE } from '../../../grid/sprites.ts';
import { itemAt } from '../../../util/lists.ts';
import { BOT_SYMBOL, type ClassicState, EXIT, GOLD } from '../rules/state.ts';
import { type ClassicKnowledge, hasEnoughGold, isVisible, type KnownBot } from './knowledge.ts';
import { BOT, HUNTER } from './sprites.ts';

export const COIN: Thing = {
  role: 'treasure',
  symbol: GOLD,
  name: 'gold',
  hue: 'yellow',
  sprite: COINS,
  rule: 'Stand on it and PICKUP, which takes a turn.',
};

export const ANY_EXIT: Thing = {
  role: 'goal',
  symbol: EXIT,
  name: 'exit',
  hue: 'green',
  sprite: OPEN_GATE,
  rule: 'With enough gold, stand on it and QUIT to win.',
};
const OPEN_EXIT: Thing = { ...ANY_EXIT, state: 'open' };
const LOCKED_EXIT: Thing = { ...ANY_EXIT, role: 'locked', hue: 'grey', sprite: SHUT_GATE, state: 'locked' };

export const BOTS: Readonly<Record<ClassicState['strategy'], Thing>> = {
  classic: {
    role: 'foe',
    symbol: BOT_SYMBOL,
    name: 'bot',
    hue: 'red',
    sprite: BOT,
    rule: 'Takes a step a turn, and stops to look after every two.',
  },
  hunter: {
    role: 'foe',
    symbol: BOT_SYMBOL,
    name: 'hunter',
    hue: 'orange',
    sprite: HUNTER,
    rule: 'Tracks you a step a turn, and rests every sixth turn.',
  },
};
export const VILLAIN: Thing = {
  ...BOTS.hunter,
  name: 'villain',
  hue: 'red',
  rule: "A person in a bot's seat. Rests every sixth turn, and sleeps for 5 turns in 30, when you can walk over them.",
};
const MODULE_BOT: Thing = { ...BOTS.classic, rule: 'Played by a bot module: it may step on any turn.' };

export const exitThing = (knowledge: ClassicKnowledge): Thing =>
  hasEnoughGold(knowledge) ? OPEN_EXIT : LOCKED_EXIT;

/** By the character of their tile. */
export const objectThings = (knowledge: ClassicKnowledge): Readonly<Record<string, Thing>> => ({
  [GOLD]: COIN,
  [EXIT]: exitThing(knowledge),
});

/** This game's kind of bot, in no particular state. */
export const botKindThing = ({ botKind }: ClassicKnowledge): Thing =>
  botKind === 'module' ? MODULE_BOT : BOTS[botKind];

export const lastSeenThing = (bot: Thing): Thing => ({
  ...bot,
  role: 'trace',
  symbol: `${BOT_SYMBOL}?`,
  state: 'last seen',
});

export const sleeping = (bot: Thing): Thing => ({
  ...bot,
  symbol: `${BOT_SYMBOL}z`,
  state: 'asleep',
  pose: 'asleep',
});

export function botThing(knowledge: ClassicKnowledge, bot: KnownBot): Thing {
  const thing = bot.isVillain ? VILLAIN : botKindThing(knowledge);
  if (!isVisible(bot)) return lastSeenThing(thing);
  if (!bot.pause) return thing;
  if (bot.pause === 'asleep') return sleeping(thing);
  const isResting = bot.pause === 'resting';
  return { ...thing, symbol: isResting ? `${BOT_SYMBOL}z` : BOT_SYMBOL, state: bot.pause, isResting };
}

/** To a spectator, nobody is "you". */
export function playerThing(
  knowledge: Pick<ClassicKnowledge, 'seat' | 'isSpectator'> & {
    readonly humans: readonly { readonly name: string }[];
  },
  seat: Seat,
): Thing {
  const { humans, isSpectator } = knowledge;
  const isYou = seat === knowledge.seat && !isSpectator;
  return {
    role: isYou ? 'you' : 'ally',
    name: isYou ? 'you' : itemAt(humans, seat).name,
    sprite: HERO,
    ...playerLook(seat, humans.length),
    rule: "One step or other command a turn. A bot's touch ends the game.",
  };
}

export const GUIDE: Guide = {
  goal: 'Pick up enough gold, then leave by an exit before a bot catches you. Every command takes a turn.',
  glossary: [...Object.values(BOTS), COIN, ANY_EXIT],
};
