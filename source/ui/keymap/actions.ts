// Everything that a key can do. The handlers, the hints and the help are all made from these tables, and the
// settings file rebinds an action by its name here.
import type { Preferences } from '../../engine/preferences.ts';
import type { Direction } from '../../engine/space.ts';

/** What an action does, and its keys unless a layout or the user says otherwise. */
interface ActionSpec {
  readonly does: string;
  readonly keys: readonly string[];
  /** Its keys here always work, beside any others, so that no binding can make the menus unusable. */
  readonly isFixed?: boolean;
  /** Its keys here give way to a user's binding of them, which may be older than this action. */
  readonly givesWay?: boolean;
}

const TABLE = {
  up: { does: 'move north', keys: ['up'], isFixed: true },
  down: { does: 'move south', keys: ['down'], isFixed: true },
  left: { does: 'move west', keys: ['left'], isFixed: true },
  right: { does: 'move east', keys: ['right'], isFixed: true },
  confirm: { does: 'choose', keys: ['enter'], isFixed: true },
  back: { does: 'go back', keys: ['esc'], isFixed: true },
  help: { does: 'help', keys: ['?'] },

  // These are not letters, which would be the start of a typed command.
  act: { does: 'the obvious thing', keys: ['space'] },
  onward: { does: 'go onward', keys: ['tab'] },
  inspect: { does: 'inspect the map', keys: [';'] },
  where: { does: 'what is around', keys: ['@'] },
  legend: { does: 'the whole legend', keys: ['='], givesWay: true },
  hint: { does: 'a hint', keys: ['!'] },
  undo: { does: 'undo', keys: ['<'] },
  takeBack: { does: 'take back an action', keys: ['backspace'], givesWay: true },
  prompt: { does: 'type a command', keys: ['enter'] },
  menu: { does: 'menu', keys: ['esc'] },
  scrollLogUp: { does: 'earlier in the log', keys: ['pgup'] },
  scrollLogDown: { does: 'later in the log', keys: ['pgdn'] },
  chat: { does: 'chat', keys: ['#'], givesWay: true },
  mark: { does: 'mark a place', keys: ['>'], givesWay: true },
  use1: { does: 'use item 1', keys: ['1'] },
  use2: { does: 'use item 2', keys: ['2'] },
  use3: { does: 'use item 3', keys: ['3'] },
  use4: { does: 'use item 4', keys: ['4'] },
  use5: { does: 'use item 5', keys: ['5'] },
  use6: { does: 'use item 6', keys: ['6'] },
  use7: { does: 'use item 7', keys: ['7'] },
  use8: { does: 'use item 8', keys: ['8'] },
  use9: { does: 'use item 9', keys: ['9'] },
  goAhead: { does: 'go into danger', keys: ['y'] },
  next: { does: 'next thing, or next list', keys: ['tab'] },

  playPause: { does: 'play or pause', keys: ['space'] },
  previousEvent: { does: 'previous event', keys: ['['] },
  nextEvent: { does: 'next event', keys: [']'] },
  skipBack: { does: 'skip back', keys: ['<'] },
  skipOn: { does: 'skip on', keys: ['>'] },
  seek: { does: 'seek, by tenths', keys: [...'0123456789'] },
  toggleSight: { does: 'see everything', keys: ['v'] },
  takeOver: { does: 'take over', keys: ['t'] },
  leave: { does: 'leave', keys: ['q'] },

  first: { does: 'go to the start', keys: ['home'] },
  last: { does: 'go to the end', keys: ['end'] },
  pageUp: { does: 'a page up', keys: ['pgup'] },
  pageDown: { does: 'a page down', keys: ['pgdn'] },
  daily: { does: 'open the daily dungeon', keys: ['*'], givesWay: true },
  resume: { does: 'resume a recording', keys: ['r'] },
  delete: { does: 'delete a recording', keys: ['d', 'delete'] },
} as const satisfies Record<string, ActionSpec>;

export type KeyAction = keyof typeof TABLE;
/** The keys of some actions, by name. */
export type Bindings = Readonly<Partial<Record<KeyAction, readonly string[]>>>;

export const ACTIONS: Readonly<Record<KeyAction, ActionSpec>> = TABLE;
export const ACTION_NAMES = Object.keys(TABLE) as readonly KeyAction[];

export const MOVES = ['left', 'up', 'down', 'right'] as const;
export type MoveAction = (typeof MOVES)[number];
export const DIRECTION_OF: Readonly<Record<MoveAction, Direction>> = {
  up: 'N',
  right: 'E',
  down: 'S',
  left: 'W',
};

/** In the order of `View.usables`. */
export const USES = ['use1', 'use2', 'use3', 'use4', 'use5', 'use6', 'use7', 'use8', 'use9'] as const;
/** Each of these sends the assist of the same name. */
export const ASSIST_ACTIONS = ['onward', 'inspect', 'where', 'hint', 'undo', 'help'] as const;

/** These change what the log's rows show. */
export const LOG_ACTIONS = ['legend', 'scrollLogUp', 'scrollLogDown'] as const;

/** These are offered only at a server's tables. */
export const TABLE_ACTIONS = ['chat', 'mark'] as const;

/** What keys do while the prompt is empty. */
export const PLAY_ACTIONS: readonly KeyAction[] = [
  ...MOVES,
  'act',
  'takeBack',
  ...USES,
  ...ASSIST_ACTIONS,
  ...LOG_ACTIONS,
  ...TABLE_ACTIONS,
  'prompt',
  'menu',
];

/**
 * Actions that are offered at the same time, and so cannot share a key. The moves also steer lists and replays,
 * where they give way to any other action on the same key.
 */
export const OFFERED_TOGETHER: readonly (readonly KeyAction[])[] = [
  [...PLAY_ACTIONS, 'goAhead'],
  [...MOVES, ...LOG_ACTIONS, 'inspect', 'next', 'confirm', 'back'],
  [
    ...LOG_ACTIONS,
    ...(['playPause', 'previousEvent', 'nextEvent', 'skipBack', 'skipOn', 'seek', 'first', 'last'] as const),
    ...(['toggleSight', 'takeOver', 'help', 'leave', 'back'] as const),
  ],
  ['first', 'last', 'pageUp', 'pageDown', 'resume', 'delete', 'confirm', 'help', 'leave', 'back'],
];

/** How each layout differs from the table. */
export const LAYOUTS: Readonly<Record<Preferences['keys'], Bindings>> = {
  arrows: {},
  vi: {
    left: ['h'],
    down: ['j'],
    up: ['k'],
    right: ['l'],
    act: ['space', '.'],
    inspect: ['x', ';'],
    undo: ['u', '<'],
    prompt: ['enter', ':'],
  },
  wasd: { up: ['w'], left: ['a'], down: ['s'], right: ['d'], inspect: ['x', ';'], undo: ['z', '<'] },
  // A terminal sends the same digits from the keypad as from the top row, so items take the keypad's other keys.
  numpad: {
    up: ['8'],
    left: ['4'],
    down: ['2'],
    right: ['6'],
    act: ['5', 'space'],
    use1: ['1'],
    use2: ['3'],
    use3: ['7'],
    use4: ['9'],
    use5: ['0'],
    use6: ['/'],
    use7: ['*'],
    use8: ['-'],
    use9: ['+'],
  },
};
