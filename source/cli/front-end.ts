import type { LiveGame, Lobby } from '../lobby/lobby.ts';
import { printError, stopAsking } from '../plain/console.ts';
import { playPlain } from '../plain/play.ts';
import { themeOf } from '../storage/settings.ts';
import type { Destination } from '../ui/navigation.ts';
import type { Arguments } from './arguments.ts';
import { Launcher } from './launcher.ts';
import { createLobby } from './lobby.ts';
import { commandLine } from './places.ts';
import { botModuleOf } from './request.ts';

/** What `play`, `resume` and `replay` share: a way to start games, and a screen or plain lines to show them on. */
export interface FrontEnd {
  readonly host: Launcher;
  readonly lobby: Lobby;
  readonly plain: boolean;
  showScreen(first: Destination): Promise<void>;
  /** Plays a game in whichever mode this is. */
  play(live: LiveGame): Promise<void>;
}

export async function openFrontEnd(args: Arguments): Promise<FrontEnd> {
  const theme = themeOf(args);
  const plain =
    args.switches.has('plain') ||
    !process.stdin.isTTY ||
    !process.stdout.isTTY ||
    process.env.TERM === 'dumb';
  const host = new Launcher(args, await botModuleOf(args), !plain);
  const lobby = createLobby(args, host);

  function sayHowToReturn(): void {
    const path = host.current?.recordedAt();
    if (!path) return;
    const bot = args.flags.bot?.includes('.') ? ['--bot', args.flags.bot] : [];
    const over = host.current?.controller.progress.outcome;
    printError([
      over
        ? `Watch it again: ${commandLine(['replay', path])}`
        : `Saved. Carry on with: ${commandLine(['resume', path, ...bot])}`,
    ]);
  }

  async function showScreen(first: Destination): Promise<void> {
    // React and Ink are most of the start-up time, so plain mode does without them.
    const { showApp } = await import('./screen.tsx');
    await showApp(lobby, first, theme).finally(sayHowToReturn);
  }

  async function playByLines(live: LiveGame): Promise<void> {
    const { controller } = live;
    const { notice } = controller;
    if (notice) printError([`warning: ${notice}`]);
    controller.on('notice', (message) => printError([`warning: ${message}`]));
    process.once('SIGINT', () => {
      sayHowToReturn();
      process.exit(0);
    });
    await playPlain(live);
    await stopAsking();
    sayHowToReturn();
  }

  return {
    host,
    lobby,
    plain,
    showScreen,
    play: (live) => (plain ? playByLines(live) : showScreen({ screen: 'play', live })),
  };
}
