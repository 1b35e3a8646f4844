// dod play, and a bare dod: starts a new game, first asking for whatever the flags leave open.

import { noop } from 'es-toolkit';
import { isScored } from '../../extras/scoring.ts';
import { askForMap, askForNames } from '../../plain/questions.ts';
import { type Arguments, isDaily, isUnattended } from '../arguments.ts';
import { checkPilot } from '../entrants.ts';
import { isPlain, openFrontEnd } from '../front-end.ts';
import { chooseDaily, chooseGame } from '../game-choice.ts';
import { printError, stdio } from '../stdio.ts';
import { readRecordings, userStore } from '../user-store.ts';

async function playDaily(args: Arguments): Promise<number> {
  const { game, day, today } = chooseDaily(args);
  checkPilot(args, game);
  const store = userStore();
  const { lobby, plain, play, showScreen } = await openFrontEnd(args, store);
  // If the folder cannot be read and this game is to be kept in it, starting the game says so.
  await readRecordings(store).catch(noop);
  if (!plain && !isUnattended(args)) {
    await showScreen({ screen: 'daily', day: day === today ? undefined : day });
    return 0;
  }
  const live = lobby.startDaily(game, day, today);
  if (plain) printError([`${live.controller.progress.mapName}, ${day}.`]);
  // Par is printed as the game ends, so it is begun now. If it fails, that is reported at the end.
  if (plain && !args.switches.has('json')) lobby.par(game, day).catch(noop);
  await play(live);
  return 0;
}

export async function run(args: Arguments): Promise<number> {
  if (isDaily(args)) return playDaily(args);
  const store = userStore();
  const canAsk = !isPlain(args) && !isUnattended(args);
  const { game, options, map: given, doubt } = await chooseGame(args, store, { canAsk });
  checkPilot(args, game);
  const { lobby, plain, showScreen, play } = await openFrontEnd(args, store);
  if (doubt) {
    await showScreen({ screen: 'question', doubt, options });
    return 0;
  }

  const attended = !isUnattended(args) && !args.switches.has('json');
  const { standard } = game.maps;
  const asksMap = !given && attended && 'ask' in standard && standard.ask;

  if (!plain && (args.bare || asksMap)) {
    await showScreen(args.bare ? { screen: 'title' } : { screen: 'setup', game });
    return 0;
  }

  const map = given ?? (asksMap ? await askForMap(stdio, lobby, game) : lobby.standardMap(game));
  printError(map.warnings);
  if (args.flags.map !== undefined) lobby.rememberMap(args.flags.map, map);
  // The map that the player names at the prompt may be for another game.
  const chosen = map.game === game ? options : lobby.givenOptions(map.game);
  const asksNames = map.game.options.asksNames && !chosen.names && attended && process.stdin.isTTY;
  if (asksNames && !plain) {
    await showScreen({ screen: 'names', map, options: chosen });
    return 0;
  }

  const live = lobby.start(map, asksNames ? { ...chosen, names: await askForNames(stdio, chosen) } : chosen);
  const { match, progress } = live.controller;
  if (plain && process.stdin.isTTY && attended)
    printError([`${progress.mapName}. Type help for the goal and the commands.`]);
  if (plain && args.flags.seed === undefined) {
    const { game } = live.session;
    printError([`Seed: ${match.seed}${isScored(game) ? `, edition ${game.scoring.edition}` : ''}`]);
  }
  await play(live);
  return 0;
}
