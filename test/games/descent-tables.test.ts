import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { GOALS } from '../../source/games/descent/content/goals.ts';
import { KITS } from '../../source/games/descent/content/kits.ts';
import { HARDSHIPS } from '../../source/games/descent/content/perils.ts';
import { RELICS } from '../../source/games/descent/content/relics.ts';
import { CURSES, FEATS, PRIZES } from '../../source/games/descent/content/rewards.ts';
import { TWISTS } from '../../source/games/descent/content/twists.ts';
import { MOST_STREAK, POINTS } from '../../source/games/descent/play/progress.ts';
import { SCORING_ROUNDS } from '../../source/games/descent/rules/board.ts';
import { KEG, TERRAIN } from '../../source/games/descent/rules/terrain.ts';
import { capitalise } from '../../source/util/text.ts';

function table(heading, rows) {
  const widths = heading.map((_, column) =>
    Math.max(3, ...[heading, ...rows].map((row) => `${row[column]}`.length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => `${cell}`.padEnd(widths[column])).join(' | ')} |\n`;
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('');
}

const section = (title, heading, rows) => `### ${title}\n\n${table(heading, rows)}`;

const rowsOf = (content, cellsOf) =>
  Object.entries(content).map(([id, row]) => [capitalise(id), ...cellsOf(row)]);
const symbolAndRule = ({ symbol, rule }) => [`\`${symbol}\``, rule];

const withIds = (content, cellOf) =>
  Object.entries(content).map(([id, row]) => [row.name, `\`${id}\``, cellOf(row)]);

const INTRODUCTION =
  'The tables from here on are written from the code. Their symbols are those that `LOOK` prints, and their ids are those\nthat [a program](json.md#on-a-grid) is told.\n';

test('the manual says what the tables of content do', async () => {
  const abilities = rowsOf(RELICS, ({ price, ability, rule }) => [price, ability?.cooldown ?? '', rule]);
  const [rules] = readFileSync('docs/descent.md', 'utf8').split(INTRODUCTION);
  const page = [
    rules + INTRODUCTION,
    section(
      'Goals',
      ['Goal', 'Id', 'Rule'],
      withIds(GOALS, ({ rule }) => rule),
    ),
    section(
      'Feats',
      ['Feat', 'Id', 'Rule'],
      withIds(FEATS, ({ rule }) => rule),
    ),
    section(
      'Prizes',
      ['Prize', 'Id', 'Extra foes'],
      withIds(PRIZES, ({ guards }) => guards),
    ),
    section(
      'Curses',
      ['Curse', 'Id', 'Rule'],
      withIds(CURSES, ({ rule }) => rule),
    ),
    section(
      'Twists',
      ['Twist', 'Rule'],
      Object.values(TWISTS).map(({ name, rule }) => [name, rule]),
    ),
    section('Foes', ['Foe', 'Symbol', 'Rule'], rowsOf(FOES, symbolAndRule)),
    section('Ground', ['Ground', 'Symbol', 'Rule'], rowsOf({ ...TERRAIN, keg: KEG }, symbolAndRule)),
    section('Relics', ['Relic', 'Gold', 'Cooldown', 'Rule'], abilities),
    section(
      'Kits',
      ['Kit', 'Starts with', 'Feats', 'Or wins'],
      rowsOf(KITS, ({ about, featsToOpen, winsToOpen }) => [about, featsToOpen, winsToOpen]),
    ),
    section(
      'Peril',
      ['Peril', 'Adds', 'Meaning'],
      HARDSHIPS.map(({ name, about }, index) => [index + 1, name, about]),
    ),
  ].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/descent.md');
});

test('the manual says what a floor pays', async () => {
  const { floor, boss, deepFloor, quickRound, quickRounds, multiKill, feat } = POINTS;
  const parts = table(
    ['Part', 'Points'],
    [
      [
        'Floors',
        `${floor} for a floor, ${boss} for the lair, and in the Deep, ${deepFloor} times the number of floors past it`,
      ],
      ['Speed', `${quickRound} for each round before round ${quickRounds}, except with a captive`],
      [
        'Multi-kills',
        `${multiKill} times the square of the most kills in one of its first ${SCORING_ROUNDS} rounds, if that is 2 or more`,
      ],
      ['Feats', `${feat} for its feat`],
      ['Trophy', `${PRIZES.trophy.points} for the lair, by its cursed stair`],
      ['Streak', `all of that again for each floor just cleared unhurt, up to ${MOST_STREAK} times in all`],
      ['Peril', '25% of the above for each step'],
    ],
  );
  const page = readFileSync('docs/recordings.md', 'utf8').replace(/^\| Part .*\n(\|.*\n)+/m, parts);
  await expect(page).toMatchFileSnapshot('../../docs/recordings.md');
});
