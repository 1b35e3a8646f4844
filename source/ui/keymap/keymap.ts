import { memoize, partition, uniq } from 'es-toolkit';
import type { Key } from '../../terminal/input/keys.ts';
import { ACTION_NAMES, ACTIONS, type Bindings, type KeyAction, MOVES, PLAY_ACTIONS } from './actions.ts';
import { nameOf } from './key-names.ts';

const ARROWS: Readonly<Record<string, string>> = { left: '←', up: '↑', down: '↓', right: '→' };
/** Players know these sets of moves as words, though not in our order of left, up, down and right. */
const KNOWN_AS: Readonly<Record<string, string>> = {
  'a w s d': 'wasd',
  'h k j l': 'hjkl',
  '4 8 2 6': '8426',
};
/** What the keys 0 to 9 of an AZERTY keyboard type without Shift. On Belgian ones and Macs, 6 is "§". */
const AZERTY_DIGITS = new Map([
  ...[...'à&é"\'(-è_ç'].map((key, digit) => [key, `${digit}`] as const),
  ['§', '6'],
]);
const LETTER = /^\p{L}$/u;

const isMove = (action: KeyAction): boolean => MOVES.some((move) => move === action);

/** Which keys do what: the table of actions, with some of them bound anew. */
export class Keymap {
  readonly #actionsByKey = new Map<string, KeyAction[]>();
  readonly #firstKeyOf = memoize((action: KeyAction) => this.keysOf(action)[0]);
  /** If letters are keys of the game, they cannot also begin a command, so the prompt must be opened first. */
  readonly playsByLetters: boolean;

  constructor(private readonly bindings: Bindings = {}) {
    const [moves, others] = partition(ACTION_NAMES, isMove);
    for (const action of [...others, ...moves]) {
      for (const key of this.keysOf(action))
        this.#actionsByKey.set(key, [...(this.#actionsByKey.get(key) ?? []), action]);
    }
    this.playsByLetters = PLAY_ACTIONS.some((action) => this.keysOf(action).some((key) => LETTER.test(key)));
  }

  /** The names of an action's keys. The first is the one to show. */
  keysOf(action: KeyAction): readonly string[] {
    const { keys, isFixed, givesWay } = ACTIONS[action];
    const isBoundInPlay = (key: string): boolean =>
      [...PLAY_ACTIONS, 'goAhead' as const].some((other) => this.bindings[other]?.includes(key));
    const bound = this.bindings[action] ?? (givesWay ? keys.filter((key) => !isBoundInPlay(key)) : keys);
    return isFixed ? uniq([...bound, ...keys]) : bound;
  }

  /** All that a key means on one screen or another, moves last. A capital with no meaning is its small letter. */
  actionsOf(key: Key): readonly KeyAction[] {
    const digit = this.azertyDigitOf(key);
    if (digit) return this.#actionsByKey.get(digit)?.filter((action) => !isMove(action)) ?? [];
    const name = nameOf(key) ?? '';
    return this.#actionsByKey.get(name) ?? this.#actionsByKey.get(name.toLowerCase()) ?? [];
  }

  /** The digit that shares its key on an AZERTY keyboard, if this character has no meaning of its own. */
  azertyDigitOf(key: Key): string | undefined {
    const name = nameOf(key) ?? '';
    const small = name.toLowerCase();
    return this.#actionsByKey.has(name) || this.#actionsByKey.has(small)
      ? undefined
      : AZERTY_DIGITS.get(small);
  }

  means(key: Key, action: KeyAction): boolean {
    return this.actionsOf(key).includes(action);
  }

  /** A key for each action, as a hint shows them: "esc", "←↑↓→", "wasd" or "home end". Empty if none has a key. */
  label(...actions: readonly KeyAction[]): string {
    const keys = actions.map((action) => this.#firstKeyOf(action)).filter((key) => key !== undefined);
    if (keys.every((key) => key in ARROWS)) return keys.map((key) => ARROWS[key]).join('');
    return KNOWN_AS[keys.join(' ')] ?? keys.join(' ');
  }
}
