// The settings that hold for every game. The settings file, the Settings menu and the flags all follow from this table.
import { parseChoice } from './options.ts';

/** One setting. The first of its values is the default. */
export interface Preference<Value extends string | boolean = string | boolean> {
  readonly label: string;
  readonly values: readonly [Value, ...Value[]];
  /** A sentence for the menu, or one for each value. */
  readonly about: string | Readonly<Record<string, string>>;
  /** Set if a flag of the same name sets it for one run. */
  readonly isFlag?: boolean;
  /** Set if it matters only to a server's visitor, and so is offered to nobody else. */
  readonly isForServer?: boolean;
}

export const PREFERENCES = {
  theme: {
    label: 'Theme',
    values: ['dark', 'light', 'contrast', 'ascii'],
    about: 'How it all looks.',
    isFlag: true,
  },
  graphics: {
    label: 'Graphics',
    values: ['auto', 'kitty', 'sixel', 'off'],
    about: {
      auto: 'Real images, if the terminal says that it has them.',
      kitty: "Images by kitty's protocol, whatever the terminal says.",
      sixel: 'Images by sixel, whatever the terminal says.',
      off: 'Everything is drawn in text cells.',
    },
    isFlag: true,
  },
  keys: {
    label: 'Keys',
    values: ['arrows', 'vi', 'wasd', 'numpad'],
    about: {
      arrows: 'Arrows move. Type a command at any time.',
      vi: 'h j k l move, as arrows do. Enter opens the prompt.',
      wasd: 'w a s d move, as arrows do. Enter opens the prompt.',
      numpad: '8 4 2 6 move and 5 acts. Items are on 1 3 7 9.',
    },
    isFlag: true,
  },
  mouse: { label: 'Mouse', values: [true, false], about: 'Turn it off to select and copy text.' },
  animations: {
    label: 'Animations',
    values: [true, false],
    about: 'Moves, blows and new levels. No key waits for one.',
  },
  alerts: {
    label: 'Bell and title',
    values: ['on', 'off'],
    about: 'Rings for your turn or your name, and titles the window.',
    isFlag: true,
    isForServer: true,
  },
} as const satisfies Record<string, Preference>;

export type Preferences = {
  readonly [Name in keyof typeof PREFERENCES]: (typeof PREFERENCES)[Name]['values'][number];
};

export const PREFERENCE_LIST = Object.entries(PREFERENCES) as [keyof Preferences, Preference][];

export const PREFERENCE_FLAGS: readonly string[] = PREFERENCE_LIST.flatMap(
  ([name, { isFlag, isForServer }]) => (isFlag && !isForServer ? name : []),
);

/** A value for every setting. `choose` must pick among that setting's own. */
export const choosePreferences = (
  choose: (name: string, preference: Preference) => string | boolean,
): Preferences =>
  Object.fromEntries(PREFERENCE_LIST.map(([name, each]) => [name, choose(name, each)])) as Preferences;

export const DEFAULT_PREFERENCES = choosePreferences((_, { values }) => values[0]);

/** The preferences that flags set for one run. Throws a UserError if one is wrong. */
export const preferencesOf = (flags: Readonly<Record<string, string | undefined>>): Partial<Preferences> =>
  Object.fromEntries(
    PREFERENCE_LIST.flatMap(([name, { values, isFlag }]) => {
      const text = flags[name];
      return isFlag && text !== undefined ? [[name, parseChoice(name, text, values.map(String))]] : [];
    }),
  );
