// A world says nothing of how it looks, so its pictures are chosen by the words in its names.
// In each table the first row that fits is taken.
import { uniqBy } from 'es-toolkit';
import type { Hue, Sprite } from '../../../engine/art.ts';
import type { Landscape, Thing } from '../../../engine/view.ts';
import {
  CHEST,
  COINS,
  FIEND,
  GHOST,
  GOLDEN_KEY,
  HOUND,
  MAP,
  SHIELD,
  SWORD,
  TORCH,
  ZOMBIE,
} from '../../../grid/sprites.ts';
import { itemAt } from '../../../util/lists.ts';
import type { KnownRoom } from './knowledge.ts';
import * as art from './sprites.ts';

interface Look {
  readonly sprite: Sprite;
  readonly hue: Hue;
}

type Table<Value> = readonly (readonly [words: RegExp, value: Value])[];

/** Matches any of these whole words, or its plural. */
const anyOf = (words: string): RegExp => new RegExp(`\\b(${words.replaceAll(' ', '|')})(e?s)?\\b`, 'i');

const row = (words: string, sprite: Sprite, hue: Hue): Table<Look>[number] => [anyOf(words), { sprite, hue }];

const lookUp = <Value>(table: Table<Value>, name: string): Value | undefined =>
  table.find(([words]) => words.test(name))?.[1];

const ITEMS: Table<Look> = [
  row('key keycard', GOLDEN_KEY, 'yellow'),
  row('sword blade dagger knife pike spear scissors', SWORD, 'white'),
  row('shield', SHIELD, 'blue'),
  row('helmet helm', art.HELMET, 'grey'),
  row('armor armour mail', art.GARMENT, 'grey'),
  row('coat cloak cope robe cape suit jacket', art.GARMENT, 'violet'),
  row('crown tiara', art.CROWN, 'yellow'),
  row('book spellbook tome diary journal manual', art.BOOK, 'scarlet'),
  row('map scroll roll letter note list warrant sketch bandage', MAP, 'white'),
  row('potion elixir bottle flask vial gin wine', art.BOTTLE, 'pink'),
  row('lamp lantern flashlight', art.LANTERN, 'yellow'),
  row('torch candle flint match', TORCH, 'orange'),
  row('bread loaf bun cake ham food', art.LOAF, 'orange'),
  row('rope twine string net', art.ROPE, 'brown'),
  row('shovel spade oar', art.SPADE, 'grey'),
  row('gold coin money', COINS, 'yellow'),
];

const VILLAINS: Table<Look> = [
  row('dragon wyrm drake', art.DRAGON, 'red'),
  row('ghost spirit phantom wraith spectre specter drowned', GHOST, 'white'),
  row('zombie ghoul mummy', ZOMBIE, 'green'),
  row('wolf werewolf hound dog', HOUND, 'red'),
];

const FURNITURE: Table<Look> = [
  row(
    'man woman girl boy vicar minister sexton purser landlord baker miller keeper lightkeeper',
    art.PERSON,
    'violet',
  ),
  row('bed bunk bedroom dormitory infirmary', art.BED, 'red'),
  row('library study scriptorium office vestry wardrobe rack ledger logbook', art.SHELVES, 'blue'),
  row('kitchen bakery forge range oven boiler fire', art.HEARTH, 'orange'),
  row('dining refectory inn parlour table counter bench teapot', art.TABLE, 'brown'),
  row(
    'cellar store storage pantry shed hold stable almonry armory armoury cistern barrel bin jar',
    art.BARREL,
    'brown',
  ),
  row('garden orchard yard courtyard forest wood apiary tree bean', art.TREE, 'green'),
  row('boat boathouse quay pier dock skiff wreck', art.BOAT, 'white'),
  row('bell belfry', art.BELL, 'yellow'),
  row('crypt tomb grave gravestone graveyard kirkyard', art.GRAVE, 'grey'),
  row('hall gallery nave choir cloister chapel temple kirk gatehouse', art.PILLAR, 'grey'),
  row('cave cove cliff shingle causeway reef mine', art.BOULDERS, 'grey'),
];

const LANDSCAPES: Table<Landscape> = [
  [
    anyOf('garden orchard yard courtyard kirkyard forest wood field path apiary cloister row street'),
    'garden',
  ],
  [anyOf('sea cove quay pier slipway sound bank shingle causeway cistern dam ice'), 'glacier'],
  [anyOf('cave cavern dungeon pit mine cliff'), 'chasm'],
  [anyOf('crypt tomb chapel temple kirk nave choir gallery infirmary lab'), 'crypt'],
  [anyOf('forge stokehold lair furnace'), 'volcano'],
  [
    anyOf('cellar bedroom library study inn shed hut cabin deck hold boat boathouse mill stable attic'),
    'cellar',
  ],
  [anyOf('hall kitchen'), 'halls'],
];

/** Rooms whose names tell nothing go round these, so that neighbours still differ. */
const PLAIN_LANDSCAPES: readonly Landscape[] = ['halls', 'crypt', 'cellar'];

export const itemLook = (name: string): Look => lookUp(ITEMS, name) ?? { sprite: CHEST, hue: 'yellow' };

export const villainLook = (name: string): Look => lookUp(VILLAINS, name) ?? { sprite: FIEND, hue: 'red' };

export const sceneryLook = (name: string): Look | undefined => lookUp(FURNITURE, name);

export const landscapeOf = ({ id, name }: KnownRoom): Landscape =>
  lookUp(LANDSCAPES, name) ?? itemAt(PLAIN_LANDSCAPES, id % PLAIN_LANDSCAPES.length);

/** The scenery that has a picture. Where a room has none, its name may suggest a piece. */
export function furnitureOf({ name, scenery, isDark }: KnownRoom): Thing[] {
  const piecesFor = (names: readonly string[]): Thing[] =>
    names.flatMap((each) => {
      const look = sceneryLook(each);
      return look ? { role: 'gear', symbol: '', name: each, ...look } : [];
    });
  const pieces = uniqBy(piecesFor(scenery.map((each) => each.name)), ({ sprite }) => sprite);
  return pieces.length > 0 || isDark ? pieces : piecesFor([name]);
}
