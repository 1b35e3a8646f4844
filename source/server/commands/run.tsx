// Runs one connection's command until its player leaves, on the full screen or in plain lines.

import { setImmediate } from 'node:timers/promises';
import { once } from 'es-toolkit';
import type { ReactElement } from 'react';
import { puzzleOrBook } from '../../app/extras/puzzles.tsx';
import { ServerDailyScreen } from '../../app/server/lobby/daily-screen.tsx';
import { ServerApp } from '../../app/server/server-app.tsx';
import { TableScreen } from '../../app/server/table/table-screen.tsx';
import { parseChoice } from '../../engine/options.ts';
import { UserError, usageError } from '../../engine/problem.ts';
import { ringAtTable, ringOnMention } from '../../lobby/alerts.ts';
import { checkMapIsFor, type Flags, gameNamed, optionsFromFlags } from '../../lobby/flags.ts';
import type { Daily } from '../../lobby/lobby.ts';
import type { ServerLobby } from '../../lobby/server-lobby.ts';
import {
  messageIn,
  ownSeat,
  parseTimer,
  type TableRequest,
  type TableSide,
  type TableSummary,
  type TableVisit,
} from '../../lobby/tables.ts';
import { createLineConsole, type LineConsole } from '../../plain/console.ts';
import { offerSavingTurn, playPuzzles } from '../../plain/puzzles.ts';
import { ChatPrinter } from '../../plain/table/news.ts';
import { LookaheadQueue, PlainTable } from '../../plain/table/play.ts';
import { printPar, printTranscript } from '../../plain/transcript.ts';
import { parTeller } from '../../plain/voice.ts';
import { parseDay, todaysResult } from '../../scores/daily.ts';
import { FullScreen } from '../../terminal/full-screen.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { BELL } from '../../terminal/terminal.ts';
import type { Layouts } from '../../ui/layouts.ts';
import { foldText } from '../../util/text.ts';
import type { PlayerConnection } from '../connection.ts';
import type { ConnectionLobby } from '../lobby/connection-lobby.ts';
import type { ServerMaps } from '../lobby/maps.ts';
import { HOST_HELP, type Host, isHostCommand } from './host.ts';
import { parseCommand, type ServerCommand } from './parse.ts';
import { helpLines, mapsReport, recordingsReport, tablesReport } from './reports.ts';
import { calendarReport, periodReport, scoresReport } from './score-reports.ts';

function sideOf(flags: Flags): TableSide | undefined {
  if (flags.as === undefined) return undefined;
  return parseChoice('as', flags.as, ['bot', 'player']) === 'bot' ? 'villain' : 'explorer';
}

async function requestOf(
  { operand, flags, switches }: ServerCommand,
  { games }: ServerLobby,
  maps: ServerMaps,
): Promise<TableRequest> {
  const named = operand === undefined ? undefined : gameNamed(games, operand);
  const found = flags.map === undefined ? undefined : maps.find(flags.map);
  if (found) checkMapIsFor(named, found.name, found.map.game);
  const game = found?.map.game ?? named ?? games[0];
  const options = optionsFromFlags(games, game, flags);
  const map = found ? await maps.withOptions(found, options) : maps.store.standard(game, options);
  const takesVillains = switches.has('villains');
  const timer = flags.timer === undefined ? {} : { turnSeconds: parseTimer(flags.timer) };
  const settings = { isPrivate: switches.has('private'), ...timer };
  return { map, options, name: flags.table, seed: flags.seed, side: sideOf(flags), takesVillains, settings };
}

const LOBBY_PROMPT = 'Lobby: play GAME, daily, join NAME, watch NAME, tables, scores, help or quit.';
const FAREWELLS = ['quit', 'exit', 'logout'];

export class CommandRunner {
  readonly #console: LineConsole;
  /** Not opened until it is needed, as it would take keys from the full screen. */
  readonly #input = once(() => new LookaheadQueue(this.connection.streams.stdin));
  readonly #greet = once(() => this.host.greet(this.connection));

  constructor(
    private readonly connection: PlayerConnection,
    private readonly lobby: ConnectionLobby,
    private readonly maps: ServerMaps,
    private readonly host: Host,
    private readonly layouts: Layouts,
  ) {
    this.#console = createLineConsole(connection.streams);
  }

  /** Returns the exit status. */
  async run(command: ServerCommand): Promise<number> {
    const { name, switches } = command;
    const terminal = switches.has('plain') || switches.has('describe') ? undefined : this.connection.terminal;
    if (name !== 'lobby') await this.#obey(command, terminal);
    else if (terminal) await this.#showScreen(terminal, undefined);
    else return this.#runPlainLobby(switches);
    return 0;
  }

  async #obey(command: ServerCommand, terminal: Terminal | undefined): Promise<void> {
    if (command.name === 'daily' && terminal) {
      const { day, today } = this.#dailyOf(command);
      return this.#showScreen(
        terminal,
        <ServerDailyScreen lobby={this.lobby} day={day === today ? undefined : day} />,
      );
    }
    if (command.name === 'puzzle') return this.#openPuzzles(command, terminal);
    const table = await this.#sitDown(command);
    if (!table) await this.#report(command);
    else if (terminal) await this.#showScreen(terminal, <TableScreen lobby={this.lobby} visit={table} />);
    else await this.#playByLines(table, command.switches.has('describe'));
  }

  async #openPuzzles({ operand, switches }: ServerCommand, terminal: Terminal | undefined): Promise<void> {
    const { puzzles: book } = this.lobby;
    if (!book) throw new UserError('This server has no puzzles.');
    const puzzle = operand === undefined ? undefined : await book.open(book.find(operand));
    if (terminal) return this.#showScreen(terminal, puzzleOrBook(book, puzzle));
    await playPuzzles(this.#questions(), book, puzzle, switches.has('describe'));
  }

  /** A console that reads from the queue which the lobby and the tables share. */
  #questions(): LineConsole {
    const input = this.#input();
    const ask = async (prompt: readonly string[]): Promise<string | undefined> => {
      this.#console.print(prompt);
      await this.#console.drained();
      // A pipe may hold many lines, and other players must get their turns between them.
      await setImmediate();
      const line = await input.peek();
      input.take();
      return this.connection.signal.aborted ? undefined : line;
    };
    return { ...this.#console, ask };
  }

  /** Undefined if the command is not one that goes to a table. */
  async #sitDown(command: ServerCommand): Promise<TableVisit | undefined> {
    const { lobby, maps } = this;
    const { name, operand, flags } = command;
    if (name === 'play') return lobby.tables.open(await requestOf(command, lobby, maps));
    if (name === 'join' || name === 'watch') await lobby.tables.load({ name: operand ?? '' });
    if (name === 'join') return lobby.tables.join(operand ?? '', sideOf(flags));
    if (name === 'watch') return lobby.tables.watch(operand ?? '');
    if (name !== 'daily') return undefined;
    const { day, instead } = this.#dailyOf(command);
    await lobby.tables.load({ day: instead ?? day });
    return lobby.playDaily(flags.day === undefined ? undefined : day);
  }

  /** The dungeon of the day that a command names, or today's. */
  #dailyOf({ operand, flags }: ServerCommand): Daily {
    const { lobby } = this;
    const current = lobby.daily();
    const named = operand === undefined ? undefined : gameNamed(lobby.games, operand);
    if (named && named !== current?.game) throw usageError(`The ${named.id} game has no daily dungeon.`);
    const daily =
      current && flags.day !== undefined ? lobby.daily(parseDay(flags.day, current.today)) : current;
    if (!daily) throw new UserError('This server has no daily dungeon.');
    return daily;
  }

  async #report(command: ServerCommand): Promise<void> {
    const { name, operand = '' } = command;
    const { lobby, host, connection } = this;
    const { print } = this.#console;
    if (name === 'replay') {
      const { recording, warning } = await lobby.openRecording(operand);
      await printTranscript(this.#console, recording, warning);
    } else if (name === 'par') {
      const { game, day } = this.#dailyOf(command);
      await printPar(this.#console, await lobby.par(game, day));
    } else if (name === 'calendar') print(calendarReport(lobby, this.#dailyOf(command)));
    else if (name === 'help')
      print([...helpLines(lobby.games), ...(host.isHost(connection) ? ['', ...HOST_HELP] : [])]);
    else if (name === 'link') print(host.linkLines(connection.identity, connection.loginKey));
    else if (name === 'scores' && operand !== '') print(periodReport(lobby, operand));
    else if (name === 'scores') print(scoresReport(lobby));
    else if (name === 'maps') print(mapsReport(this.maps.named));
    else if (name === 'recordings') print(recordingsReport(lobby));
    else print(tablesReport(lobby));
  }

  async #showScreen(terminal: Terminal, first: ReactElement | undefined): Promise<void> {
    const resultBefore = this.#dailyResult();
    // It is printed first, so that it is there even if the line drops.
    this.#sayPass();
    const screen = new FullScreen(
      <ServerApp lobby={this.lobby} layouts={this.layouts} first={first} />,
      terminal,
    );
    this.#greet();
    await screen.finished;
    // The full screen takes the mouse and vanishes, so a new result is left where it can be copied.
    const result = this.#dailyResult();
    if (result[0] !== resultBefore[0]) this.#console.printError(result);
    this.#console.printError(this.lobby.puzzles?.newResultToShare() ?? []);
    this.#sayHowToReturn(this.lobby.tables.list());
  }

  async #playByLines(table: TableVisit, describe: boolean): Promise<void> {
    this.#greet();
    if (table.role !== 'spectator') this.#sayPass();
    const stopRinging = ringAtTable(table, this.lobby.me.name, this.#ring);
    try {
      await new PlainTable(table, {
        console: this.#console,
        input: this.#input(),
        describe,
        signal: this.connection.signal,
        debrief: () => this.lobby.debrief(table),
        par: parTeller(this.lobby, (day) => `par --day ${day}`),
      }).play();
      const { puzzles: book } = this.lobby;
      if (book && this.#input().isTyped)
        await offerSavingTurn(this.#questions(), book, await this.lobby.savingTurn(table), describe);
    } finally {
      stopRinging();
      table.leave();
    }
    if (table.endedBecause !== undefined || table.role === 'spectator') return;
    if (table.session) this.#sayHowToReturn([table.snapshot().summary]);
    else this.#console.printError(['You got up before the game began, so your seat is not held.']);
  }

  /** Returns the status of the last command, as a shell does, so that a script can tell that it was refused. */
  async #runPlainLobby(switches: ServerCommand['switches']): Promise<number> {
    const { print, printError, drained } = this.#console;
    const input = this.#input();
    const chat = new ChatPrinter(this.lobby.tables.chat, print);
    let status = 0;
    print([`Dungeon of Doom. You are ${this.lobby.me.name}.`, ...tablesReport(this.lobby)]);
    this.#greet();
    while (!this.connection.signal.aborted) {
      chat.printNew();
      print([LOBBY_PROMPT]);
      await drained();
      const line = await this.#chatUntil(input.peek(), chat);
      input.take();
      if (line === undefined || FAREWELLS.includes(foldText(line))) break;
      try {
        await this.#obeyLine(line, switches);
        status = 0;
      } catch (thrown) {
        if (!(thrown instanceof UserError)) throw thrown;
        printError(thrown.lines);
        status = thrown.status;
      }
    }
    return status;
  }

  /** Here `say` is the lobby's chat, even for a host. */
  async #obeyLine(line: string, switches: ServerCommand['switches']): Promise<void> {
    const message = messageIn(line);
    if (message !== undefined) this.lobby.tables.chat.say(message);
    else if (isHostCommand(line)) this.#console.print(this.host.obeyVisitor(this.connection, line));
    else {
      const command = parseCommand(line, this.lobby.games);
      await this.#obey({ ...command, switches: new Set([...switches, ...command.switches]) }, undefined);
    }
  }

  /** The lobby's chat is printed only while its prompt waits, and so never in the middle of a game or a report. */
  async #chatUntil<Result>(done: Promise<Result>, printer: ChatPrinter): Promise<Result> {
    const { tables, me } = this.lobby;
    printer.printNew();
    const stops = [tables.chat.subscribe(printer.printNew), ringOnMention(tables.chat, me.name, this.#ring)];
    try {
      return await done;
    } finally {
      for (const stop of stops) stop();
    }
  }

  /** Plain mode rings only at a terminal, so that no script is sent a control code. */
  readonly #ring = (): void => {
    if (this.lobby.settings().alerts === 'on') this.connection.terminal?.writeFrame?.(BELL);
  };

  #dailyResult(): string[] {
    const daily = this.lobby.daily();
    if (!daily || this.lobby.me.isGuest) return [];
    return todaysResult(this.lobby.runs(daily.game), daily.game.scoring, daily.day);
  }

  #sayHowToReturn(tables: readonly TableSummary[]): void {
    const held = tables.filter((table) => table.status === 'playing' && ownSeat(table));
    this.#console.printError(held.map(({ name }) => `Your seat is held. Take it back with: join ${name}`));
    if (held.length > 0) this.#sayPass();
  }

  #sayPass(): void {
    const { pass } = this.connection.identity;
    if (pass) this.#console.printError([`As a guest, you get a seat back only by logging in as ${pass}`]);
  }
}
