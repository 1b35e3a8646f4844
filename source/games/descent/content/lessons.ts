// The tiny rooms that teach a first run. Each is drawn so that its exit cannot be reached without doing what it
// teaches, and so that nothing needed can be lost. Whoever falls in one begins it again.
// Besides the terrain's own symbols: `P` is where the party starts, `E` the exit, `0` a keg, and a foe is its letter.
import type { Board, DescentPlayer, RelicId } from '../rules/board.ts';
import { columnOf } from '../rules/tiles.ts';

interface Lesson {
  readonly title: string;
  /** Said on arriving. It fits two rows of 78 columns. */
  readonly text: string;
  readonly rows: readonly string[];
  /** What the party has here, in place of its kit. */
  readonly hearts: number;
  readonly relics: readonly RelicId[];
  /** Whether the foes start awake. */
  readonly awake?: boolean;
  /** What to say in place of the text, once things have moved on. */
  advice?(board: Board): string | undefined;
}

const isPastThePit = ({ floor }: Board, { at }: DescentPlayer): boolean =>
  floor.exit !== null && columnOf(floor.exit) - columnOf(at) <= 2;

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Shove',
    text: 'You have no sword. Walk into a foe to shove it: go east, and put the zombie in the pit.',
    rows: [
      '############',
      '#__________#',
      '#_..P.Z____#',
      '#_____.____#',
      '#_____Z..E_#',
      '#__________#',
      '############',
    ],
    hearts: 3,
    relics: [],
    advice({ foes }) {
      if (foes.length === 0) return 'The dungeon is your weapon. Now walk to the exit.';
      return foes.length === 1
        ? 'A step or a shove is one action, and you have two a turn. Now the one south.'
        : undefined;
    },
  },
  {
    title: 'Marks',
    text: 'Only marked tiles can hurt you, and only when your turn ends. Go east, and when the archer aims, duck out of its line.',
    rows: ['############', '####..######', '#.P....._ZA#', '#.#####E####', '#.##########', '############'],
    hearts: 1,
    relics: [],
    awake: true,
    advice: ({ foes }) =>
      foes.length === 1
        ? 'Foes hit one another, too. Reach the exit, and never end your turn on a mark.'
        : undefined,
  },
  {
    title: 'Leap',
    text: 'Abilities are on the digit keys. Leap lands two tiles away: press 1, then the way to go, to cross the pit.',
    rows: ['#########', '#..___..#', '#...__..#', '#..P_..E#', '#...__..#', '#..___..#', '#########'],
    hearts: 3,
    relics: ['leap'],
    advice(board) {
      if (board.players.some((player) => isPastThePit(board, player)))
        return 'An ability rests for a few rounds after you use it. On to the exit.';
      return board.players.every(({ readyAt }) => (readyAt.leap ?? 0) > board.round)
        ? 'Leap is resting. End your turn with Space until it is ready, then leap east from the edge of the pit.'
        : undefined;
    },
  },
  {
    title: 'Kegs',
    text: 'A shoved keg lights, rolls until it is stopped, and blasts the tiles all round it when your turn ends. Roll it at the sleepers.',
    rows: ['#############', '#..####ZZ####', '#..P0...Z..E#', '#..####ZZ####', '#############'],
    hearts: 3,
    relics: [],
    advice({ kegs }) {
      if (kegs.length === 0) return 'Blasts kill whatever they touch. On to the exit.';
      return kegs.some(({ lit }) => lit)
        ? 'It is lit. Stay off its marks, and end your turn with Space.'
        : undefined;
    },
  },
  {
    title: 'Gold',
    text: 'Gold buys relics and hearts at the shrine after each floor. Pick up the two coins, and then take the exit.',
    rows: ['#########', '#.._..###', '#.P.$.$E#', '#.._..###', '#########'],
    hearts: 3,
    relics: [],
    advice: ({ coins }) =>
      coins.length === 0
        ? 'Below, a coin calls the next foe at once. The tile where it will arrive is marked, and hurts too.'
        : undefined,
  },
];

/** What is said at the shrine that ends the lessons. */
export const SHRINE_LESSON =
  'Spend gold if you like: this shrine is only practice. Then choose a stair. Each shows the goal of its floor, a feat for points and a prize.';
