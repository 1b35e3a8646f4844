import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FOES } from '../../source/games/descent/content/foes.ts';
import { KITS } from '../../source/games/descent/content/kits.ts';
import { HARDSHIPS } from '../../source/games/descent/content/perils.ts';
import { RELICS } from '../../source/games/descent/content/relics.ts';
import { KEG, TERRAIN } from '../../source/games/descent/rules/terrain.ts';
import { capitalise } from '../../source/util/text.ts';

function section(title, heading, rows) {
  const widths = heading.map((_, column) =>
    Math.max(3, ...[heading, ...rows].map((row) => `${row[column]}`.length)),
  );
  const line = (cells) =>
    `| ${cells.map((cell, column) => `${cell}`.padEnd(widths[column])).join(' | ')} |\n`;
  return `### ${title}\n\n${[heading, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('')}`;
}

const rowsOf = (table, cellsOf) =>
  Object.entries(table).map(([id, row]) => [capitalise(id), ...cellsOf(row)]);
const symbolAndRule = ({ symbol, rule }) => [`\`${symbol}\``, rule];

const INTRODUCTION =
  'The tables from here on are written from the code. Their symbols are those that `LOOK` prints.\n';

test('the manual says what the tables of foes, ground and relics do', async () => {
  const abilities = rowsOf(RELICS, ({ price, ability, rule }) => [price, ability?.cooldown ?? '', rule]);
  const [rules] = readFileSync('docs/descent.md', 'utf8').split(INTRODUCTION);
  const page = [
    rules + INTRODUCTION,
    section('Foes', ['Foe', 'Symbol', 'Rule'], rowsOf(FOES, symbolAndRule)),
    section('Ground', ['Ground', 'Symbol', 'Rule'], rowsOf({ ...TERRAIN, keg: KEG }, symbolAndRule)),
    section('Relics', ['Relic', 'Gold', 'Cooldown', 'Rule'], abilities),
    section(
      'Kits',
      ['Kit', 'Starts with'],
      rowsOf(KITS, ({ about }) => [about]),
    ),
    section(
      'Peril',
      ['Peril', 'Adds', 'Meaning'],
      HARDSHIPS.map(({ name, about }, index) => [index + 1, name, about]),
    ),
  ].join('\n');
  await expect(page).toMatchFileSnapshot('../../docs/descent.md');
});
