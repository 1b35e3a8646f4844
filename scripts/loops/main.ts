// Measures classic's pilots on generated maps with loops: `npm run loops -- MAPS GAMES PREFIX`. Each pilot plays GAMES
// seeds on each map, against each kind of bot. A new PREFIX gives new maps.
import { range, sumBy } from 'es-toolkit';
import { PILOTS } from '../../source/games/classic/ai/pilot.ts';
import { classic } from '../../source/games/classic/game.ts';
import { BOT_NAMES } from '../../source/games/classic/rules/state.ts';
import { type ArenaReport, playToEnd, summarise } from '../../source/match/arena.ts';
import type { MatchPilot } from '../../source/match/turn.ts';
import { formatColumns } from '../../source/util/columns.ts';
import { mapWithLoops } from './maps.ts';

const [, , , maps = '50', games = '20', prefix = 'fresh'] = process.argv;

const worlds = await Promise.all(
  range(1, Number(maps) + 1).map(async (number) => {
    const name = `${prefix}-${number}`;
    const read = await classic.maps.format.read({ name, text: mapWithLoops(name) }, {});
    if (!read?.world) throw new Error(`${name} is not a map`);
    return read.world;
  }),
);

/** A report for each map. */
const measure = (pilot: keyof typeof PILOTS, bot: (typeof BOT_NAMES)[number]): ArenaReport[] =>
  worlds.map((world) =>
    summarise(
      range(1, Number(games) + 1).map((number) => {
        const seed = String(number);
        const match = { game: classic, seed, pilot: PILOTS[pilot] as MatchPilot };
        return playToEnd(match, classic.rules.start(world, { seed, bot }));
      }),
    ),
  );

const share = (reports: readonly ArenaReport[], count: 'wins' | 'unfinished'): string =>
  `${((100 * sumBy(reports, (each) => each[count])) / sumBy(reports, (each) => each.games)).toFixed(1)}%`;

const rows = BOT_NAMES.flatMap((bot) =>
  (['expert', 'novice'] as const).map((pilot) => ({ bot, pilot, reports: measure(pilot, bot) })),
);
const table = formatColumns(
  [
    { title: 'Bot', text: ({ bot }) => bot },
    { title: 'Pilot', text: ({ pilot }) => pilot },
    { title: 'Won', align: 'right', text: ({ reports }) => share(reports, 'wins') },
    { title: 'Stalled', align: 'right', text: ({ reports }) => share(reports, 'unfinished') },
    {
      title: 'Most stalls on a map',
      align: 'right',
      text: ({ reports }) => String(Math.max(...reports.map(({ unfinished }) => unfinished))),
    },
  ],
  rows,
);
console.log(table.join('\n'));
