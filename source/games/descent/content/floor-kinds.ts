// The kinds of floor, each with a character that can be named without its colours.
import type { FloorKindId } from '../rules/board.ts';

interface FloorKind {
  readonly name: string;
  /** Said on arriving. */
  readonly about: string;
  /** Whether it is simple enough to be the first floor. */
  readonly opens?: boolean;
  readonly isLair?: boolean;
  /** How often a stair leads to it. */
  readonly weight: number;
  /** Single walls and pits are scattered over its plan until it has so many, if there is room. */
  readonly walls: number;
  readonly pits: number;
  readonly kegs: number;
  /** Plans of 12 by 7 tiles, side by side, in the terrain's symbols. A `0` is a pad that keeps being given kegs. */
  readonly plans: string;
}

export const FLOOR_KINDS: Readonly<Record<FloorKindId, FloorKind>> = {
  halls: {
    name: 'The Trapped Halls',
    about: 'Small rooms, and something sharp in each.',
    opens: true,
    weight: 3,
    walls: 10,
    pits: 5,
    kegs: 2,
    plans: `
      ....#.......  ............  ...#....#...
      ....#..^....  .##..^^..##.  ...^....^...
      .^......#...  .#........#.  ............
      ..##....#.^.  ...^....^...  #^.##..##.^#
      ......^.....  .#........#.  ............
      ...^...#....  .##..^^..##.  ...^....^...
      .......#....  ............  ...#....#...
    `,
  },
  chasm: {
    name: 'The Chasm',
    about: 'Narrow bridges, and a long way down.',
    opens: true,
    weight: 3,
    walls: 3,
    pits: 14,
    kegs: 2,
    plans: `
      ...__...._..  ............  .....__.....
      ............  ..___..__...  ............
      ...._...__..  ............  ..__.__.__..
      ...__..._...  __..____..__  ............
      ...._.......  ............  ..__.__.__..
      ........__..  ...__..___..  ............
      ...__...__..  ............  .....__.....
    `,
  },
  crypt: {
    name: 'The Flooded Crypt',
    about: 'Black water lies between the tombs.',
    weight: 3,
    walls: 10,
    pits: 4,
    kegs: 2,
    plans: `
      ............  ~~..........
      .##..~~..##.  ~..#..#..#..
      ....~~~.....  ...#~~#..#..
      .##.~##~.##.  ....~~~~....
      .....~~~....  ..#..#~~#...
      .##..~~..##.  ..#..#..#..~
      ............  ..........~~
    `,
  },
  store: {
    name: 'The Powder Store',
    about: 'Long aisles, and kegs everywhere.',
    weight: 3,
    walls: 12,
    pits: 6,
    kegs: 5,
    plans: `
      ............  ............
      .####..###..  ..#..#..#...
      ............  ..#..#..#...
      ............  ............
      ............  ...#..#..#..
      ..###..####.  ...#..#..#..
      ............  ............
    `,
  },
  cloister: {
    name: 'The Overgrown Cloister',
    about: 'The grass is as dry as tinder, and already alight.',
    weight: 2,
    walls: 10,
    pits: 7,
    kegs: 3,
    plans: `
      ............  &"""....""""
      ..##."".##..  "#""#..#""#"
      ..#""""""#..  """"""""""""
      ..."""""""&.  ...."##"....
      ..#""""""#..  """"""""""""
      ..##."".##..  "#""#..#""#"
      ............  """"....""""
    `,
  },
  cavern: {
    name: 'The Frozen Cavern',
    about: 'Sheets of ice, with crevasses at their edges.',
    weight: 1,
    walls: 13,
    pits: 7,
    kegs: 2,
    plans: `
      ##.......###  #....##....#
      #..====_...#  ..===..===..
      ..======....  ._===..===_.
      ._======_...  ..========..
      ....======..  ._===..===_.
      #..._====..#  ..===..===..
      ###.......##  #....##....#
    `,
  },
  lair: {
    name: 'The Lair',
    about: 'Pillars, pits and powder. Bring the dungeon down on its master.',
    isLair: true,
    weight: 0,
    walls: 6,
    pits: 6,
    kegs: 0,
    plans: `
      ............
      ...0....0...
      .....#......
      ............
      ......#.....
      ...0....0...
      ............
    `,
  },
  forge: {
    name: 'The Forge',
    about: 'Spikes all round the anvil. Bring the dungeon down on its master.',
    isLair: true,
    weight: 0,
    walls: 6,
    pits: 3,
    kegs: 0,
    plans: `
      #..........#
      ...0....0...
      .^........^.
      .....^^.....
      .^........^.
      ...0....0...
      #..........#
    `,
  },
  lesson: { name: 'The Gatehouse', about: '', weight: 0, walls: 0, pits: 0, kegs: 0, plans: '' },
};
