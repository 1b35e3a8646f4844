// Floors of the descent as small drawings, less their outer wall, with ` / ` between the rows. Besides the symbols of
// maps/drawn.ts: `2`, `3` and `4` are friends, `x` a fallen player, `*` a lit keg, and a small letter a stunned foe.

import { expect, test } from 'vitest';
import { atSeat } from '../../source/engine/viewer.ts';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { EDITION, lairDepthIn } from '../../source/games/descent/content/perils.ts';
import { descent } from '../../source/games/descent/game.ts';
import { dealDrawing, SYMBOLS } from '../../source/games/descent/maps/drawn.ts';
import { setUp } from '../../source/games/descent/play/set-up.ts';
import { stun } from '../../source/games/descent/rules/effects.ts';
import { pointOf, tileOf } from '../../source/games/descent/rules/tiles.ts';

export const LAIR_DEPTH = lairDepthIn(EDITION);
export const { act, seatsToAct } = descent.rules;
export const start = (setup) => descent.rules.start(descent.maps.standard.world, { seed: '1', ...setup });
export const sceneFor = (state, seat = 0) =>
  descent.presenter.view(descent.presenter.know(state, atSeat(seat))).scene;

export function isShownMarked(scene, tile) {
  const { x, y } = pointOf(tile);
  return scene.tileAt(x, y).attackers !== undefined;
}

function symbolAt({ players, foes, kegs, key, goalPiece, floor, coins, tiles }, tile) {
  const isHere = ({ at }) => at === tile;
  const [seat, foe, keg] = [players.findIndex(isHere), foes.find(isHere), kegs.find(isHere)];
  if (seat >= 0) return players[seat].hearts === 0 ? 'x' : 'P234'[seat];
  if (foe) return foe.stun > 0 ? FOES[foe.kind].symbol.toLowerCase() : FOES[foe.kind].symbol;
  if (keg) return keg.lit ? '*' : '0';
  if (tile === goalPiece?.at) return SYMBOLS[goalPiece.kind];
  if (tile === floor.plate) return SYMBOLS.plate;
  if (tile === key) return 'K';
  if (tile === floor.exit) return 'E';
  return coins.includes(tile) ? '$' : tiles[tile];
}

/**
 * A game on a drawn floor. Everyone has three hearts and `relics`. `foe`, `floor`, `board` and `run` override
 * fields of every foe, and of those parts of the state.
 */
export function drawn(drawing, { relics = [], hearts = 3, foe = {}, floor = {}, board = {}, run = {} } = {}) {
  const rows = drawing.split(' / ');
  const tileAt = (x, y = 0) => tileOf({ x: x + 1, y: y + 1 });
  const symbols = new Map(rows.flatMap((row, y) => [...row].map((symbol, x) => [tileAt(x, y), symbol])));
  const deal = dealDrawing(
    ['#', ...rows.map((row) => `#${row.replaceAll('*', '0').replaceAll('x', '.').toUpperCase()}#`), '#'],
    true,
  );
  const party = [...'P234x'].flatMap((wanted) => [...symbols].filter(([, symbol]) => symbol === wanted));
  const heroes = party.map((_, seat) => ({
    name: `Player ${seat + 1}`,
    hearts,
    maxHearts: 3,
    retired: false,
    relics,
  }));
  const dealt = setUp({ ...deal, floor: { ...deal.floor, ...floor } }, heroes, 0);
  for (const [seat, [at, symbol]] of party.entries())
    Object.assign(dealt.players[seat], { at }, symbol === 'x' && { hearts: 0, actions: 0 });
  for (const keg of dealt.kegs) keg.lit = symbols.get(keg.at) === '*';
  for (const each of dealt.foes) {
    Object.assign(each, foe);
    if (/[a-z]/.test(symbols.get(each.at))) stun(dealt, each);
  }

  const draw = (symbolOf) =>
    rows.map((row, y) => [...row].map((_, x) => symbolOf(tileAt(x, y))).join('')).join(' / ');
  return {
    state: { ...start({ players: party.length }), board: { ...dealt, ...board }, ...run },
    replies: [],
    tileAt,
    /** Plays commands, with commas between them. `2:e` is the second player's. */
    play(commands) {
      for (const command of commands.split(', ')) {
        const [, number = 1, line] = /^(?:(\d):)?(.*)$/.exec(command);
        if (!seatsToAct(this.state).includes(number - 1))
          throw new Error(`it is not the turn for ${command}`);
        ({ state: this.state, replies: this.replies } = act(this.state, number - 1, line));
      }
      return this;
    },
    get board() {
      return this.state.board;
    },
    get me() {
      return this.board.players[0];
    },
    get hearts() {
      return this.board.players.map((player) => player.hearts);
    },
    get picture() {
      return draw((tile) => symbolAt(this.board, tile));
    },
    /** The picture, with `!` on every tile that the screen marks. */
    get marks() {
      const scene = sceneFor(this.state);
      return draw((tile) => (isShownMarked(scene, tile) ? '!' : symbolAt(this.board, tile)));
    },
  };
}

/** Tests rows of a rule, a drawing, the commands, the drawing afterwards, and any options. */
export function scenarios(rows) {
  for (const [rule, before, commands, after, options] of rows)
    test(rule, () => expect(drawn(before, options).play(commands).picture).toBe(after));
}
