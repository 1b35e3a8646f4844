// The daily dungeon's character. It follows from the date alone, so showing it gives no server's seed away.

import { compact, union } from 'es-toolkit';
import { randomFor } from '../../../engine/random.ts';
import type { DailyMap, DailyTerm } from '../../../extras/daily.ts';
import { itemAt } from '../../../util/lists.ts';
import { capitalise } from '../../../util/text.ts';
import { KIT_IDS, KITS } from '../content/kits.ts';
import { RELICS } from '../content/relics.ts';
import { TWIST_IDS, TWISTS } from '../content/twists.ts';
import { RELIC_IDS, type RelicId } from '../rules/board.ts';
import type { DescentState, DescentWorld } from './state.ts';

const NAME = 'Daily dungeon';
const DAY_MS = 24 * 60 * 60 * 1000;
/** These would hardly change how a run begins. */
const DULL_RELICS: readonly RelicId[] = ['heart', 'lodestone', 'bounty', 'apron'];

/** Twelve twists and five kits come in rotation, so no day is like the last, and sixty days have every pair. */
function worldOn(day: string): DescentWorld {
  const number = Date.parse(day) / DAY_MS;
  const kit = itemAt(KIT_IDS, number % KIT_IDS.length);
  const twist = itemAt(TWIST_IDS, number % TWIST_IDS.length);
  const { relic: given, spoils = [] } = TWISTS[twist];
  const unfit = [...DULL_RELICS, ...KITS[kit].relics, given, ...spoils];
  const relics = randomFor(day, 'daily relic').shuffle(RELIC_IDS.filter((id) => !unfit.includes(id)));
  return { name: NAME, isDaily: true, daily: { kit, relic: itemAt(relics, 0), twist } };
}

export function termsOf({ daily }: DescentWorld): DailyTerm[] {
  if (!daily) return [];
  const { kit, relic, twist } = daily;
  return [
    { label: 'Kit', name: capitalise(kit), rule: KITS[kit].about },
    { label: 'Relic', name: capitalise(relic), rule: RELICS[relic].rule },
    { label: 'Twist', name: TWISTS[twist].name, rule: TWISTS[twist].rule },
  ];
}

export const daily: DailyMap<DescentWorld> = {
  name: NAME,
  worldOn,
  includes: ({ isDaily }) => isDaily,
  termsOf,
};

/** What each player starts a run with: the kit, and whatever the day adds to it. */
export function outfitOf({ kit, world }: Pick<DescentState, 'kit' | 'world'>): {
  hearts: number;
  relics: RelicId[];
} {
  const twist = world.daily && TWISTS[world.daily.twist];
  return {
    hearts: KITS[kit].hearts + (twist?.hearts ?? 0),
    relics: union(KITS[kit].relics, compact([world.daily?.relic, twist?.relic])),
  };
}
