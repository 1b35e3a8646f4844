import type { LiveGame, Lobby } from '../controller/lobby.ts';
import { mention, stopAsking } from '../plain/console.ts';
import { playPlain } from '../plain/play.ts';
import type { Route } from '../ui/navigation.ts';
import type { Arguments } from './arguments.ts';
import { Host } from './host.ts';
import { createLobby } from './lobby.ts';
import { commandLine } from './places.ts';
import { botModuleOf } from './request.ts';
import { themeOf } from './settings.ts';

/** What `play`, `resume` and `replay` share: a way to start games, and a screen or plain lines to show them on. */
export interface FrontEnd {
  readonly host: Host;
  readonly lobby: Lobby;
  readonly plain: boolean;
  showScreen(first: Route): Promise<void>;
  /** Plays a game in whichever mode this is. */
  play(live: LiveGame): Promise<void>;
}

export async function openFrontEnd(args: Arguments): Promise<FrontEnd> {
  const theme = themeOf(args);
  const host = new Host(args, await botModuleOf(args));
  const lobby = createLobby(args, host);
  const plain =
    args.switches.has('plain') ||
    !process.stdin.isTTY ||
    !process.stdout.isTTY ||
    process.env.TERM === 'dumb';

  function sayHowToReturn(): void {
    const path = host.current?.recordedAt();
    if (!path) return;
    const bot = args.flags.bot?.includes('.') ? ['--bot', args.flags.bot] : [];
    const over = host.current?.controller.progress.outcome;
    mention([
      over
        ? `Watch it again: ${commandLine(['replay', path])}`
        : `Saved. Carry on with: ${commandLine(['resume', path, ...bot])}`,
    ]);
  }

  async function showScreen(first: Route): Promise<void> {
    // React and Ink are most of the start-up time, so plain mode does without them.
    const { showApp } = await import('./screen.tsx');
    await showApp(lobby, first, theme).finally(sayHowToReturn);
  }

  async function playByLines({ controller }: LiveGame): Promise<void> {
    const { notice } = controller.snapshot();
    if (notice) mention([`warning: ${notice}`]);
    controller.on('notice', (message) => mention([`warning: ${message}`]));
    process.once('SIGINT', () => {
      sayHowToReturn();
      process.exit(0);
    });
    await playPlain(controller);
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
