import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { namesProblem, partyNames } from '../engine/party.ts';
import { UserError } from '../engine/problem.ts';
import { attemptsLeft, type LoadedMap, type Lobby, MAP_ATTEMPTS } from '../lobby/lobby.ts';
import { ask, print } from './console.ts';

export async function askForMap(lobby: Lobby, game: Game): Promise<LoadedMap> {
  for (let left = MAP_ATTEMPTS - 1; left >= 0; left--) {
    const answer = (await ask(['Map file (or nothing, for the default map):']))?.trim();
    if (!answer) break;
    try {
      return await lobby.loadMap(answer);
    } catch (thrown) {
      if (!(thrown instanceof UserError)) throw thrown;
      print([...thrown.lines, attemptsLeft(left)]);
    }
  }
  return lobby.standardMap(game);
}

export async function askForNames(options: Options): Promise<string[]> {
  const names: string[] = [];
  const defaults = partyNames(options);
  while (names.length < defaults.length) {
    const fallback = partyNames({ ...options, names })[names.length] ?? '';
    const name =
      (await ask([`Name of player ${names.length + 1} (or nothing, for ${fallback}):`]))?.trim() || fallback;
    const fault = namesProblem([...names, name]);
    if (fault) print([`Try again: ${fault}.`]);
    else names.push(name);
  }
  return names;
}
