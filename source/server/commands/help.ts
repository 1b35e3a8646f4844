// A server's answer to `help`.
import { uniq } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import { formatList } from '../../util/text.ts';

/** These are worded for a server below, or are not to be had on one. */
const OWN_WORDING = ['players', 'bot'];

function gameFlagLines(games: readonly Game[]): string[] {
  const specs = games.flatMap(({ options }) => Object.entries(options.specs));
  const usages = specs.flatMap(([name, { usage }]) => (usage && !OWN_WORDING.includes(name) ? [usage] : []));
  return uniq(usages.map(([flag, meaning]) => `  ${`${flag}  `.padEnd(23)}${meaning}`));
}

export const helpLines = (games: readonly Game[]): string[] => [
  'Put a command after the host, as in: ssh -t HOST play descent --players 2',
  'With none, you get the lobby. With ssh -T, every game is played by lines.',
  '',
  `  play [GAME] [options]  open a table: ${formatList(
    games.map(({ id }) => id),
    'or',
  )}`,
  "  daily                  today's dungeon; your first try counts",
  '  join NAME [--as bot]   take a seat, or yours back; --as bot is the villain',
  '  watch NAME             watch a table, and chat',
  '  tables                 the open tables, and who is on',
  "  scores                 today's table, and your best runs",
  '  maps                   the names that --map takes',
  '  recordings             the finished games; replay ID prints one',
  '',
  'Options of play',
  '  --players N            the game starts when this many have sat down',
  '  --table NAME           what friends join; left out, one is made up',
  '  --map NAME, --seed S   the dungeon',
  "  --villains             let friends take the bots' seats, in classic",
  '  --as bot, --bot NAME   be the villain; the kind of the other bots',
  ...gameFlagLines(games),
  '',
  'For any command: --theme NAME, --keys LAYOUT, --plain, --describe',
];
