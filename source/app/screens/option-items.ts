import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { CareerGoal } from '../../extras/scoring.ts';
import { cycle, type MenuItem } from '../../ui/components/use-menu.ts';

/** The goal that must be met before an option may have a value, if there is one. */
export const lockOn = (
  locks: readonly CareerGoal[],
  option: string,
  value: unknown,
): CareerGoal | undefined => locks.find(({ opens }) => opens?.option === option && opens.value === value);

/** What to say of some options, by name, in place of the game's own words. */
export type OptionNotes = Readonly<Record<string, string>>;

/** A game's options as rows of a menu. A locked value can be looked at, and says how to open it. */
export function optionItems(
  game: Game,
  options: Options,
  onChange: (options: Options) => void,
  { locks = [], notes = {} }: { locks?: readonly CareerGoal[]; notes?: OptionNotes | undefined },
): MenuItem[] {
  return game.options.menu.map(({ option, label, values }) => {
    const chosen = options[option];
    // The command line may have given a value that the menu does not offer.
    const current = chosen === undefined ? values[0] : values.find(({ value }) => value === chosen);
    const detail = current?.label ?? String(chosen);
    return {
      label,
      detail: lockOn(locks, option, chosen) ? `${detail} (locked)` : detail,
      about: notes[option] ?? current?.about ?? '',
      change: (by) => onChange({ ...options, [option]: cycle(values, current, by).value }),
    };
  });
}
