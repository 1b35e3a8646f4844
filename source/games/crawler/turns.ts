import { sum } from 'es-toolkit';
import type { Outcome, Progress, Result } from '../../engine/rules.ts';
import type { Point } from '../../engine/space.ts';
import { Flood } from '../../grid/flood.ts';
import { itemAt, memoizeWeak, updateAt } from '../../util/lists.ts';
import { plural } from '../../util/text.ts';
import { findInPack } from './items.ts';
import { isOpenIn } from './level.ts';
import { activePlayers, type CrawlerState, type Foe, STEPS_A_TURN } from './state.ts';

/** Adversaries farther than this from every player stand still. */
export const WAKING_DISTANCE = 10;

export type CrawlerResult = Result<CrawlerState>;

/** Steps from the nearest of some players, as far as adversaries wake. One flood serves a whole round. */
export const distancesFrom = memoizeWeak(
  (rows: readonly string[]): ((players: readonly { readonly at: Point }[]) => Flood) => {
    let last: { key: string; flood: Flood } | undefined;
    return (players) => {
      const key = players.map(({ at }) => `${at.x},${at.y}`).join(' ');
      if (last?.key !== key) {
        last = {
          key,
          flood: new Flood(
            players.map(({ at }) => at),
            isOpenIn(rows),
            { limit: WAKING_DISTANCE },
          ),
        };
      }
      return last.flood;
    };
  },
);

/** Hands the turn to the next player who is in play, or adversary who is awake. */
export function passTurn(state: CrawlerState): CrawlerState {
  const { players, foes, turns, level } = state;
  const mayAct = (seat: number): boolean => {
    const foe = foes[seat - players.length];
    if (!foe) return !itemAt(players, seat).ejected;
    return foe.wakes <= turns && distancesFrom(level.rows)(activePlayers(state)).reaches(foe.at);
  };
  for (let seat = state.seat + 1; seat < players.length + foes.length; seat++) {
    if (mayAct(seat)) return { ...state, seat, steps: STEPS_A_TURN };
  }
  return {
    ...state,
    seat: players.findIndex((player) => !player.ejected),
    steps: STEPS_A_TURN,
    turns: turns + 1,
  };
}

export const finish = (
  state: CrawlerState,
  ending: CrawlerState['ending'],
  seat = state.seat,
): CrawlerState => ({
  ...state,
  ending,
  seat,
  turns: state.turns + 1,
});

/** A player and an adversary meet: a shield breaks, or else the player is ejected. */
export function clash(state: CrawlerState, seat: number, foe: Foe): CrawlerResult & { repelled: boolean } {
  const { name, at, items, ejections } = itemAt(state.players, seat);
  const meeting = { actor: { foe: foe.kind }, target: { seat }, place: at };
  const guard = findInPack(items, 'guards');
  if (guard >= 0) {
    const players = updateAt(state.players, seat, { items: items.toSpliced(guard, 1) });
    const reply = `${name}'s ${items[guard]} turns the ${foe.kind} aside, and shatters.`;
    return {
      state: { ...state, players },
      replies: [reply],
      events: [{ kind: 'fight', ...meeting }],
      repelled: true,
    };
  }
  const after = {
    ...state,
    players: updateAt(state.players, seat, { ejected: true, ejections: ejections + 1 }),
  };
  const lost = activePlayers(after).length === 0;
  const replies = [`${name} was ejected by a ${foe.kind}.`, ...(lost ? ['LOSE'] : [])];
  return {
    state: lost ? finish(after, foe.kind, seat) : after,
    replies,
    events: [{ kind: 'capture', ...meeting }],
    repelled: false,
  };
}

function outcomeOf({ ending, depth, levelCount, players }: CrawlerState): Outcome | undefined {
  if (!ending) return undefined;
  const scores = [
    ['', 'Keys', 'Exits', 'Ejections', 'Gold'],
    ...players.map(({ name, keys, exits, ejections, gold }) => [
      name,
      ...[keys, exits, ejections, gold].map(String),
    ]),
  ];
  const [who, last] = players.length > 1 ? ['The party', 'the last of the party'] : ['You', 'you'];
  if (ending === 'won') {
    return {
      won: true,
      cause: 'escaped',
      story: `${who} came through ${plural(levelCount, 'level')} and out into the air.`,
      scores,
    };
  }
  const where = `on level ${depth}`;
  return ending === 'quit'
    ? { won: false, cause: `gave up ${where}`, story: `${who} gave up ${where}.`, scores }
    : {
        won: false,
        cause: `${ending} ${where}`,
        story: `A ${ending} took ${last} ${where} of ${levelCount}.`,
        scores,
      };
}

export const progress = (state: CrawlerState): Progress => ({
  turns: state.turns,
  gold: sum(state.players.map((player) => player.gold)),
  mapName: state.dungeon.name,
  outcome: outcomeOf(state),
});
