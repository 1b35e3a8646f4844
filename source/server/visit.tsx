// One session on the server, from the visitor's command to their leaving: on the full screen, or by lines.

import { once } from 'es-toolkit';
import { UserError } from '../engine/problem.ts';
import { ownSeat } from '../lobby/seats.ts';
import type { TableSummary, TableVisit } from '../lobby/tables.ts';
import { createLineConsole, type LineConsole } from '../plain/console.ts';
import { LookaheadQueue } from '../plain/table/lookahead.ts';
import { PlainTable } from '../plain/table/play.ts';
import { printTranscript } from '../plain/transcript.ts';
import { todaysResult } from '../scores/daily.ts';
import { FullScreen } from '../terminal/full-screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { ServerApp } from '../ui/server/server-app.tsx';
import { foldText } from '../util/text.ts';
import { helpLines } from './commands/help.ts';
import { type Command, parseCommand } from './commands/parse.ts';
import { mapsReport, recordingsReport, scoresReport, tablesReport } from './commands/reports.ts';
import { sitDown } from './commands/sit.ts';
import type { ServerMaps } from './lobby/maps.ts';
import type { VisitorLobby } from './lobby/visitor-lobby.ts';
import type { Visitor } from './visitor.ts';

const LOBBY_PROMPT = 'Lobby: play GAME, daily, join NAME, watch NAME, tables, scores, help or quit.';
const FAREWELLS = ['quit', 'exit', 'logout'];

export class Visit {
  readonly #console: LineConsole;
  /** Not opened until it is needed, as it would take keys from the full screen. */
  readonly #input = once(() => new LookaheadQueue(this.visitor.streams.stdin));

  constructor(
    private readonly visitor: Visitor,
    private readonly lobby: VisitorLobby,
    private readonly maps: ServerMaps,
  ) {
    this.#console = createLineConsole(visitor.streams);
  }

  /** Returns the exit status. */
  async run(command: Command): Promise<number> {
    const { name, switches } = command;
    const terminal = switches.has('plain') || switches.has('describe') ? undefined : this.visitor.terminal;
    if (name !== 'lobby') await this.#obey(command, terminal);
    else if (terminal) await this.#showScreen(terminal, undefined);
    else return this.#runPlainLobby(switches);
    return 0;
  }

  async #obey(command: Command, terminal: Terminal | undefined): Promise<void> {
    const table = await sitDown(command, this.lobby, this.maps);
    if (!table) await this.#report(command);
    else if (terminal) await this.#showScreen(terminal, table);
    else await this.#playByLines(table, command.switches.has('describe'));
  }

  async #report({ name, operand = '' }: Command): Promise<void> {
    const { lobby } = this;
    const { print } = this.#console;
    if (name === 'replay') {
      const { recording, warning } = lobby.openRecording(operand);
      await printTranscript(this.#console, recording, warning);
    } else if (name === 'help') print(helpLines(lobby.games));
    else if (name === 'scores') print(scoresReport(lobby));
    else if (name === 'maps') print(mapsReport(this.maps.named));
    else if (name === 'recordings') print(recordingsReport(lobby));
    else print(tablesReport(lobby));
  }

  async #showScreen(terminal: Terminal, first: TableVisit | undefined): Promise<void> {
    const resultBefore = this.#dailyResult();
    await new FullScreen(<ServerApp lobby={this.lobby} first={first} />, terminal).finished;
    // The full screen takes the mouse and vanishes, so a new result is left where it can be copied.
    const result = this.#dailyResult();
    if (result[0] !== resultBefore[0]) this.#console.printError(result);
    this.#sayHowToReturn(this.lobby.tables.list());
  }

  async #playByLines(table: TableVisit, describe: boolean): Promise<void> {
    try {
      await new PlainTable(table, {
        console: this.#console,
        input: this.#input(),
        describe,
        signal: this.visitor.signal,
        debrief: () => this.lobby.debrief(table),
      }).play();
    } finally {
      table.leave();
    }
    if (table.endedBecause !== undefined || table.role === 'spectator') return;
    if (table.session) this.#sayHowToReturn([table.snapshot().summary]);
    else this.#console.printError(['You got up before the game began, so your seat is not held.']);
  }

  /** Returns the status of the last command, as a shell does, so that a script can tell that it was refused. */
  async #runPlainLobby(switches: Command['switches']): Promise<number> {
    const { print, printError, drained } = this.#console;
    const input = this.#input();
    let status = 0;
    print([`Dungeon of Doom. You are ${this.lobby.me.name}.`, ...tablesReport(this.lobby)]);
    while (!this.visitor.signal.aborted) {
      print([LOBBY_PROMPT]);
      await drained();
      const line = await input.peek();
      input.take();
      if (line === undefined || FAREWELLS.includes(foldText(line))) break;
      try {
        const command = parseCommand(line, this.lobby.games);
        await this.#obey({ ...command, switches: new Set([...switches, ...command.switches]) }, undefined);
        status = 0;
      } catch (thrown) {
        if (!(thrown instanceof UserError)) throw thrown;
        printError(thrown.lines);
        status = thrown.status;
      }
    }
    return status;
  }

  #dailyResult(): string[] {
    const daily = this.lobby.daily();
    if (!daily || this.lobby.me.isGuest) return [];
    return todaysResult(this.lobby.runs(daily.game), daily.game.scoring, daily.day);
  }

  #sayHowToReturn(tables: readonly TableSummary[]): void {
    const held = tables.filter((table) => table.status === 'playing' && ownSeat(table));
    this.#console.printError(held.map(({ name }) => `Your seat is held. Take it back with: join ${name}`));
  }
}
