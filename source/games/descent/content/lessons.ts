// The tiny rooms that teach a first run. Each is left by its exit, and nobody can die in one.
// Besides the terrain's own symbols: `P` is where the party starts, `E` the exit, `0` a keg, and a foe is its letter.

export interface Lesson {
  readonly title: string;
  /** Said on arriving. */
  readonly text: string;
  readonly rows: readonly string[];
  /** Whether the foes start awake. */
  readonly awake?: boolean;
}

export const LESSONS: readonly Lesson[] = [
  {
    title: 'Shove',
    text: 'Walk into a foe to shove it. You have two actions a turn. Shove the zombie into the pit, then take the exit.',
    rows: ['###########', '#.......#E#', '#P..Z_....#', '#.......###', '#########  '],
  },
  {
    title: 'Marks',
    text: 'Marked tiles are hit when your turn ends, and no others ever are. Stand clear, and let the archer shoot the zombie.',
    rows: ['############', '#......#__##', '#P...Z._A_E#', '#......#__.#', '#..........#', '############'],
    awake: true,
  },
  {
    title: 'Leap',
    text: 'Abilities are on the digit keys. Leap lands two tiles away: press 1, then an arrow, to cross the pit.',
    rows: ['###########', '#...._....#', '#.P.._...E#', '#...._....#', '###########'],
  },
  {
    title: 'Kegs',
    text: 'A shoved keg lights, rolls until it is stopped, and blasts the tiles all round it. Roll it at the sleepers.',
    rows: ['##############', '#........Z####', '#P.0......Z.E#', '#........Z####', '##############'],
  },
];
