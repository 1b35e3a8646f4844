// What `play`, `puzzle`, `resume` and `replay` share: a lobby set up by the flags, and a screen or plain lines to play on.

import { isatty } from 'node:tty';
import { attempt, noop } from 'es-toolkit';
import { onExit } from 'signal-exit';
import type { FirstScreen } from '../app/app.tsx';
import type { Game } from '../engine/game.ts';
import type { Options } from '../engine/options.ts';
import { preferencesOf } from '../engine/preferences.ts';
import { UserError } from '../engine/problem.ts';
import { isScored } from '../extras/scoring.ts';
import { createLobby } from '../lobby/create-lobby.ts';
import { namesBotModule } from '../lobby/flags.ts';
import { Launcher, type LaunchSettings } from '../lobby/launcher.ts';
import type { LiveGame, Lobby } from '../lobby/lobby.ts';
import { playPlain } from '../plain/play.ts';
import { offerSavingTurn } from '../plain/puzzles.ts';
import { parTeller } from '../plain/voice.ts';
import { dayOf, todaysResult } from '../scores/daily.ts';
import type { Store } from '../storage/store.ts';
import { type Arguments, isUnattended } from './arguments.ts';
import { commandLine } from './command-line.ts';
import { openEntrants } from './entrants.ts';
import { askExpert } from './expert.ts';
import { optionsOf } from './game-choice.ts';
import { dieBy, printError, stdio } from './stdio.ts';
import { checkIsNewFile, localFiles } from './typed-paths.ts';
import { readRecordings } from './user-store.ts';

const STANDARD_STREAMS = [0, 1, 2];

/** A way to start games, and to show them. */
export interface FrontEnd {
  /** For recordings that were named by path, which the lobby does not take. */
  readonly launcher: Launcher;
  readonly lobby: Lobby;
  /** Whether this is plain mode, and not the full screen. */
  readonly plain: boolean;
  showScreen(first: FirstScreen): Promise<void>;
  /** Plays a game in whichever mode this is. */
  play(live: LiveGame): Promise<void>;
}

export const isPlain = ({ switches }: Arguments): boolean =>
  switches.has('plain') ||
  switches.has('describe') ||
  switches.has('json') ||
  !process.stdin.isTTY ||
  !process.stdout.isTTY ||
  process.env.TERM === 'dumb';

/** A script's games and the autopilot's would crowd out the user's own, so they need `--record`. */
function gamesToRecord({ switches }: Arguments): LaunchSettings['record'] {
  if (switches.has('no-record')) return 'none';
  return process.stdin.isTTY && !switches.has('auto') ? 'all' : 'resumed';
}

function givenOptions(args: Arguments, game: Game): Options {
  try {
    return optionsOf(args, game);
  } catch (thrown) {
    // The flags were for another game, which the player has since left.
    if (thrown instanceof UserError) return {};
    throw thrown;
  }
}

/** Releases the recording's lock, however the process ends. */
function closeOnExit(args: Arguments, launcher: Launcher, wasInterrupted: () => boolean): void {
  const terminals = STANDARD_STREAMS.filter(isatty);
  onExit(
    (_status, signal) => {
      launcher.latest?.close();
      if (signal || wasInterrupted()) sayHowToReturn(args, launcher.latest);
      // Node aborts if it exits normally once its window has closed, as it cannot reset the terminal.
      if (!terminals.every(isatty)) dieBy('SIGHUP');
    },
    { alwaysLast: true },
  );
}

/** It closes the game first, which is the recording's last chance to catch up. */
function sayHowToReturn({ flags }: Arguments, live: LiveGame | undefined): void {
  live?.close();
  const trouble = live?.unsavedBecause();
  if (trouble) printError([`The last moves of this game were not saved: ${trouble}`]);
  const path = live?.recordedAt();
  if (!live || !path) return;
  const bot = namesBotModule(flags.bot) ? flags.bot : undefined;
  printError([
    live.controller.progress.outcome
      ? `Watch it again: ${commandLine(['replay', path])}`
      : `Saved. Carry on with: ${commandLine(['resume', path], { bot })}`,
  ]);
}

/** The full screen takes the mouse and vanishes, so today's result is left where it can be copied. */
function sayDailyResult(lobby: Lobby, live: LiveGame | undefined): void {
  const game = live?.session.game;
  if (!game || !isScored(game)) return;
  // Leaving never waits for the recordings to be read, nor fails if they cannot be.
  const [, runs] = attempt(() => (lobby.scan().progress ? [] : lobby.runs(game)));
  printError(todaysResult(runs ?? [], game.scoring, dayOf(new Date())));
}

async function playByLines(args: Arguments, store: Store, lobby: Lobby, live: LiveGame): Promise<void> {
  const leave = (): void => {
    sayHowToReturn(args, live);
    process.exit(0);
  };
  process.once('SIGINT', leave).once('SIGBREAK', leave);
  // The run's rank is told with its last move, which must not wait for thousands of files.
  if ((live.controller.runStatus ?? 'unranked') !== 'unranked') await readRecordings(store).catch(noop);
  const describe = args.switches.has('describe');
  const par = parTeller(lobby, (day) => `${commandLine(['replay'])} --day ${day}`);
  if (args.switches.has('json')) await (await import('../plain/json.ts')).playJson(process, live);
  else await playPlain(stdio, live, { describe, par });
  const { puzzles } = lobby;
  const isTyping = process.stdin.isTTY && !isUnattended(args) && !args.switches.has('json');
  if (puzzles && isTyping)
    await offerSavingTurn(stdio, puzzles, await puzzles.savingTurnOf(live.controller), describe);
  await stdio.stopAsking();
  sayHowToReturn(args, live);
}

export async function openFrontEnd(args: Arguments, store: Store): Promise<FrontEnd> {
  const { flags } = args;
  const preferences = preferencesOf(flags);
  const plain = isPlain(args);
  let wasInterrupted = false;
  /** The turn that a bot was thinking about is neither played nor recorded. */
  const leaveMidTurn = (): never => {
    wasInterrupted = true;
    return process.exit(0);
  };
  const { bot, pilotFor, pilotName, close: closeEntrants } = await openEntrants(args, leaveMidTurn);
  if (flags.record !== undefined) checkIsNewFile(flags.record);
  const launcher = new Launcher(store, {
    bot,
    pilotFor,
    pilotName,
    record: gamesToRecord(args),
    firstPath: flags.record,
    firstSeed: flags.seed,
    autopilot: isUnattended(args),
    paced: !plain,
  });
  const lobby = createLobby({
    store,
    launcher,
    expert: askExpert,
    givenOptions: (game) => givenOptions(args, game),
    files: localFiles(store),
    remembersPuzzles: !args.switches.has('no-record'),
    remembersMaps: gamesToRecord(args) === 'all',
  });
  closeOnExit(args, launcher, () => wasInterrupted);

  async function showScreen(first: FirstScreen): Promise<void> {
    // React and Ink are most of the start-up time, so plain mode does without them.
    const { showApp } = await import('./screen.tsx');
    import.meta.tuneAfterStartUp();
    const finish = (): void => {
      closeEntrants();
      launcher.latest?.close();
      sayDailyResult(lobby, launcher.latest);
      printError(lobby.puzzles?.newResultToShare() ?? []);
      sayHowToReturn(args, launcher.latest);
    };
    await showApp(lobby, first, preferences, finish).finally(finish);
  }

  return {
    launcher,
    lobby,
    plain,
    showScreen,
    play: (live) => (plain ? playByLines(args, store, lobby, live) : showScreen({ screen: 'play', live })),
  };
}
