// Opens a user's module or program, to play either side of a game. It runs in a process of its own, within limits,
// so that no mistake in it can end the game. This is no sandbox: it has the user's permissions.
import type { Json, Strategy } from '../../bot-api.ts';
import type { Game } from '../../engine/game.ts';
import { usageError } from '../../engine/problem.ts';
import type { Seat } from '../../engine/viewer.ts';
import type { Entrant, Warn } from '../../match/entrant.ts';
import type { MatchPilot } from '../../match/turn.ts';
import { Runner } from './runner.ts';

/** A bot is offered only the commands in this list that its game understands. */
const BOT_COMMANDS = ['MOVE N', 'MOVE E', 'MOVE S', 'MOVE W', 'LOOK', 'WAIT'];

export interface EntrantOptions {
  readonly warn: Warn;
  /** Ends the game, if Ctrl-C is pressed while it waits for the bot. Only a process that catches Ctrl-C needs it. */
  readonly onCtrlC?: () => never;
}

function strategyOf(runner: Runner, { bots }: Game): Strategy<unknown> {
  const accepts = (command: string): boolean => bots?.understands(command) ?? false;
  const commands = BOT_COMMANDS.filter(accepts);
  return (observation, memory, random) =>
    runner.decide({ observation, commands, memory, random, accepts }) ?? { command: 'WAIT' };
}

function pilotOf(runner: Runner, { id, explorer, rules }: Game): MatchPilot {
  if (!explorer) throw usageError(`dod: a file cannot pilot the ${id} game`);
  const memories = new Map<Seat, Json>();
  return (knowledge, random, { seat, hasEffect }) => {
    const commands = explorer.commands(knowledge);
    const decision = runner.decide({
      observation: explorer.observe(knowledge),
      commands,
      memory: memories.get(seat) ?? null,
      random,
      accepts: (command) => commands.includes(command) || hasEffect(command),
    });
    if (!decision) return { command: rules.passCommand ?? '', reason: `${runner.name} lost its turn` };
    if (decision.memory !== undefined) memories.set(seat, decision.memory);
    return { command: decision.command, reason: `${runner.name} chose it` };
  };
}

/** Throws a UserError if the file cannot be played at all. It may be called on any thread. */
export function openEntrant(file: string, options: EntrantOptions): Entrant {
  const runner = new Runner(file, options.warn, options.onCtrlC);
  return {
    name: runner.name,
    get errors() {
      return runner.errors;
    },
    get isStopped() {
      return runner.isStopped;
    },
    asStrategy(game, warn = options.warn) {
      runner.beginMatch('bot', warn);
      return strategyOf(runner, game);
    },
    asPilot(game, warn = options.warn) {
      runner.beginMatch('pilot', warn);
      return pilotOf(runner, game);
    },
    close: () => runner.close(),
  };
}
