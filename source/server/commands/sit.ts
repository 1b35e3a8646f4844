// The commands that take a visitor to a table.
import { parseChoice } from '../../engine/options.ts';
import { usageError } from '../../engine/problem.ts';
import { checkMapIsFor, type Flags, gameNamed, optionsFromFlags } from '../../lobby/flags.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import type { Side, TableRequest, TableVisit } from '../../lobby/tables.ts';
import type { ServerMaps } from '../lobby/maps.ts';
import type { Command } from './parse.ts';

function sideOf(flags: Flags): Side | undefined {
  if (flags.as === undefined) return undefined;
  return parseChoice('as', flags.as, ['bot', 'player']) === 'bot' ? 'villain' : 'explorer';
}

async function requestOf(
  { operand, flags, switches }: Command,
  { games }: ServerLobby,
  maps: ServerMaps,
): Promise<TableRequest> {
  const named = operand === undefined ? undefined : gameNamed(games, operand);
  const found = flags.map === undefined ? undefined : maps.find(flags.map);
  if (found) checkMapIsFor(named, found.name, found.map.game);
  const game = found?.map.game ?? named ?? games[0];
  const options = optionsFromFlags(games, game, flags);
  const map = found ? await maps.withOptions(found, options) : maps.standard(game, options);
  const takesVillains = switches.has('villains');
  return { map, options, name: flags.table, seed: flags.seed, side: sideOf(flags), takesVillains };
}

function playDaily({ operand }: Command, lobby: ServerLobby): TableVisit {
  const named = operand === undefined ? undefined : gameNamed(lobby.games, operand);
  if (named && named !== lobby.daily()?.game) throw usageError(`The ${named.id} game has no daily dungeon.`);
  return lobby.playDaily();
}

/** Undefined if the command is not one that sits down. */
export async function sitDown(
  command: Command,
  lobby: ServerLobby,
  maps: ServerMaps,
): Promise<TableVisit | undefined> {
  const { name, operand = '', flags } = command;
  switch (name) {
    case 'play':
      return lobby.tables.open(await requestOf(command, lobby, maps));
    case 'daily':
      return playDaily(command, lobby);
    case 'join':
      return lobby.tables.join(operand, sideOf(flags));
    case 'watch':
      return lobby.tables.watch(operand);
    default:
      return undefined;
  }
}
