// The commands that only print. The text is the same with a terminal as without.

import { uniq } from 'es-toolkit';
import type { Game } from '../../engine/game.ts';
import type { ServerLobby, SharedRecording } from '../../lobby/server-lobby.ts';
import { describePlayers, freeSeats, type TableSummary } from '../../lobby/tables.ts';
import { type Column, formatColumns } from '../../util/columns.ts';
import { formatList, formatNumber, plural } from '../../util/text.ts';
import type { NamedMap } from '../lobby/maps.ts';

const MOST_RECORDINGS = 50;

const TABLE_COLUMNS: readonly Column<TableSummary>[] = [
  { title: 'Table', text: ({ name }) => name },
  { title: 'Game', text: ({ game }) => game.id },
  { title: 'Map', text: ({ mapName }) => mapName },
  {
    title: 'State',
    text: (table) =>
      table.status === 'waiting'
        ? `${plural(freeSeats(table, 'explorer'), 'seat')} free`
        : `turn ${table.turns + 1}`,
  },
  { title: 'Players', text: describePlayers },
];

const MAP_COLUMNS: readonly Column<NamedMap>[] = [
  { title: 'Name', text: ({ name }) => name },
  { title: 'Game', text: ({ map }) => map.game.id },
  { title: 'From', text: ({ isShared }) => (isShared ? 'host' : 'bundled') },
  { title: 'Map', text: ({ map }) => map.title },
];

const RECORDING_COLUMNS: readonly Column<SharedRecording>[] = [
  { title: 'Id', text: ({ id }) => id },
  { title: 'Map', text: ({ map }) => map },
  { title: 'Result', text: ({ result }) => result },
  { title: 'Players', text: ({ players }) => players.join(', ') },
];

export function tablesReport({ tables }: ServerLobby): string[] {
  const list = tables.list();
  const people = tables
    .whoIsOn()
    .map(({ name, table }) => (table === undefined ? name : `${name} (at ${table})`));
  return [
    ...(list.length > 0
      ? formatColumns(TABLE_COLUMNS, list)
      : ['No table is open. Open one with: play GAME']),
    `On now: ${people.join(', ')}`,
  ];
}

export const mapsReport = (maps: readonly NamedMap[]): string[] => formatColumns(MAP_COLUMNS, maps);

export function recordingsReport(lobby: ServerLobby): string[] {
  const all = lobby.recordings();
  if (all.length === 0) return ['No game has been finished yet.'];
  const more = all.length > MOST_RECORDINGS ? [`These are the latest of ${formatNumber(all.length)}.`] : [];
  return [...formatColumns(RECORDING_COLUMNS, all.slice(0, MOST_RECORDINGS)), ...more];
}

/** The help below has its own lines for these flags. */
const OWN_WORDING = ['players', 'bot'];

function gameFlagLines(games: readonly Game[]): string[] {
  const specs = games.flatMap(({ options }) => Object.entries(options.specs));
  const usages = specs.flatMap(([name, { usage }]) => (usage && !OWN_WORDING.includes(name) ? [usage] : []));
  return uniq(usages.map(([flag, meaning]) => `  ${`${flag}  `.padEnd(23)}${meaning}`));
}

const idsOf = (games: readonly Game[]): string[] => games.map(({ id }) => id);

export const helpLines = (games: readonly Game[]): string[] => [
  'Put a command after the host, as in: ssh -t HOST play descent --players 2',
  'With none, you get the lobby. With ssh -T, every game is played by lines,',
  'as it is at a terminal with: ssh -t HOST lobby --plain',
  '',
  `  play [GAME] [options]  open a table: ${formatList(idsOf(games), 'or')}`,
  "  daily                  today's dungeon; your first try counts",
  '  calendar               past days; daily --day DATE practises one',
  "  par [--day DATE]       the expert's run, once your own try is over",
  "  puzzle [NUMBER|LEVEL]  the book of puzzles, or today's easy, medium or hard",
  '  join NAME [--as bot]   take a seat, or yours back; --as bot is the villain',
  '  watch NAME             watch a table, and chat',
  '  tables                 the open tables, and who is on',
  "  scores                 today's table, and your best runs",
  '  scores WHICH           yesterday, 2026-12-30, days, week, all or parties',
  "  link                   a one-time code that adds another computer's key",
  '  maps                   the names that --map takes',
  '  recordings             the finished games; replay ID prints one',
  '  say TEXT               chat, when typed in the lobby or at a table',
  '',
  'Options of play',
  '  --players N            the game starts when this many have sat down',
  '  --table NAME           what friends join; left out, one is made up',
  '  --private              only those whom you invite may join or watch',
  '  --timer SECONDS|off    how long a turn may keep others waiting',
  '  --map NAME, --seed S   the dungeon',
  "  --villains             let friends take the bots' seats, in classic",
  '  --as bot, --bot NAME   be the villain; the kind of the other bots',
  ...gameFlagLines(games),
  '',
  'For any command: --theme, --graphics, --keys, --alerts, --plain, --describe',
];
