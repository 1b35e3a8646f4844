// All that a screen shows of a descent.
import { EMPTY_VIEW, type Tile as SceneTile, type Thing, type View } from '../../../engine/view.ts';
import { itemAt } from '../../../util/lists.ts';
import { plural } from '../../../util/text.ts';
import { FLOOR_KINDS } from '../content/floor-kinds.ts';
import { LAIR_DEPTH } from '../content/perils.ts';
import { foeAt, kegAt, terrainAt } from '../rules/board.ts';
import { harmAt, threatsOn } from '../rules/marks.ts';
import { HEIGHT, pointOf, type Tile, tileOf, WIDTH } from '../rules/tiles.ts';
import type { DescentKnowledge } from './knowledge.ts';
import { COIN, EXIT, foeThing, KEY, kegThing, LOCKED_EXIT, terrainThing, tokenFor } from './things.ts';

function thingAt(knowledge: DescentKnowledge, tile: Tile): Thing | undefined {
  const { board } = knowledge;
  const seat = board.players.findIndex(({ at }) => at === tile);
  const foe = foeAt(board, tile);
  const keg = kegAt(board, tile);
  if (seat >= 0) return tokenFor(knowledge, seat);
  if (foe) return foeThing(foe);
  if (keg) return kegThing(keg);
  if (tile === board.key) return KEY;
  if (tile === board.floor.exit) return board.key === null ? EXIT : LOCKED_EXIT;
  if (board.coins.includes(tile)) return COIN;
  const { kind } = terrainAt(board, tile);
  return kind === 'floor' || kind === 'wall' ? undefined : terrainThing(kind);
}

export function view(knowledge: DescentKnowledge): View {
  const { board, seat, depth } = knowledge;
  const me = itemAt(board.players, seat);
  const threats = threatsOn(board);

  function tileAt(x: number, y: number): SceneTile | undefined {
    if (x < 0 || y < 0 || x >= WIDTH || y >= HEIGHT) return undefined;
    const tile = tileOf({ x, y });
    if (terrainAt(board, tile).solid) return { terrain: 'wall', light: 0.7, thing: thingAt(knowledge, tile) };
    const cause = harmAt(board, tile, threats);
    return {
      terrain: 'floor',
      light: 0.7,
      thing: thingAt(knowledge, tile),
      attackers: cause && [{ name: cause, at: { x, y } }],
    };
  }

  return {
    ...EMPTY_VIEW,
    title: knowledge.world.name,
    scene: { kind: 'tiles', width: WIDTH, height: HEIGHT, focus: pointOf(me.at), depth, tileAt },
    seat,
    room: FLOOR_KINDS[board.floor.kind].name,
    inventory: me.relics,
    score: { label: 'Gold', have: board.gold },
    party: board.players.map(({ name, hearts }, index) => ({
      name,
      token: tokenFor(knowledge, index),
      note: plural(hearts, 'heart'),
    })),
    level: { number: depth, count: LAIR_DEPTH },
    objective: board.key === null ? 'Get to the exit' : 'Get the key',
    action: { command: 'WAIT', label: 'end turn', urgent: false },
  };
}
