// What plain mode asks before a game begins.
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { namesProblem, partyNames } from '../engine/party.ts';
import { UserError } from '../engine/problem.ts';
import { attemptsLeft, type LoadedMap, type Lobby, MAP_ATTEMPTS } from '../lobby/lobby.ts';
import type { LineConsole } from './console.ts';

export async function askForMap({ ask, print }: LineConsole, lobby: Lobby, game: Game): Promise<LoadedMap> {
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

export async function askForNames({ ask, print }: LineConsole, options: Options): Promise<string[]> {
  const names: string[] = [];
  const defaults = partyNames(options);
  while (names.length < defaults.length) {
    const fallback = partyNames({ ...options, names })[names.length] ?? '';
    const name =
      (await ask([`Name of player ${names.length + 1} (or nothing, for ${fallback}):`]))?.trim() || fallback;
    const problem = namesProblem([...names, name]);
    if (problem) print([`Try again: ${problem}.`]);
    else names.push(name);
  }
  return names;
}
