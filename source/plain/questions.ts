import { attemptsLeft, type LoadedMap, type Lobby, MAP_ATTEMPTS } from '../controller/lobby.ts';
import type { Game } from '../core/game.ts';
import { namesFault, type Options, partyNames } from '../core/options.ts';
import { Failure } from '../core/problem.ts';
import { ask, say } from './console.ts';

export async function askForMap(lobby: Lobby, game: Game): Promise<LoadedMap> {
  for (let left = MAP_ATTEMPTS - 1; left >= 0; left--) {
    const answer = (await ask(['Map file (or nothing, for the default map):']))?.trim();
    if (!answer) break;
    try {
      return await lobby.loadMap(answer);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      say([...thrown.lines, attemptsLeft(left)]);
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
    const fault = namesFault([...names, name]);
    if (fault) say([`Try again: ${fault}.`]);
    else names.push(name);
  }
  return names;
}
