// What passes between the game, the thread that supervises a bot, and the bot's own process.
import type { MessagePort } from 'node:worker_threads';
import type { Json } from '../../bot-api.ts';

/** How to start a bot. A `module` is run by module-host.ts, `python` by python-host.ts, and a `program` by itself. */
export interface Launch {
  readonly kind: 'module' | 'python' | 'program';
  /** The bot's file, as an absolute path. */
  readonly path: string;
  readonly command: string;
  readonly args: readonly string[];
  /** The folder that it runs in, if that is not the game's. */
  readonly cwd?: string;
  /** Whether `args` already have the quotes that they need on Windows. */
  readonly isQuoted?: boolean;
}

/** Whether a bot's process started. */
export interface StartNews {
  readonly failure?: { readonly code?: string; readonly message: string };
}

/** The line that a program is sent for each decision. */
export interface BotQuestion {
  readonly observation: unknown;
  readonly commands: readonly string[];
  readonly memory: Json;
  /** For a program, a number to seed its generator. For a module, the key of its `random`. */
  readonly seed: number | string;
}

/** What went wrong, and where if that is known, as `mine.py:12`. */
export interface Fault {
  readonly message: string;
  readonly place?: string | undefined;
}

/** News of a bot, for the game. */
export type Report =
  | { readonly kind: 'loaded' }
  /** A module's decision, as JSON. */
  | { readonly kind: 'answer'; readonly line: string }
  /** Lines of a program's standard output, among which its answer may be. */
  | {
      readonly kind: 'output';
      readonly lines: readonly string[];
      /** How many questions it had been asked when they came. */
      readonly asked: number;
      /** Whether they are known to be all that it will print this turn. */
      readonly endsTurn: boolean;
    }
  /** This comes in place of an answer. */
  | ({ readonly kind: 'mistake' } & Fault)
  /** A promise failed with nobody waiting for it, which costs nothing. */
  | ({ readonly kind: 'rejection' } & Fault)
  /** The file cannot be played at all. */
  | ({ readonly kind: 'unusable' } & Fault)
  /** Its process has ended, or is about to be ended. A crash is how most programs throw. */
  | ({ readonly kind: 'stopped'; readonly isCrash?: boolean } & Fault)
  | { readonly kind: 'printed'; readonly lines: readonly string[] }
  /** The user pressed Ctrl-C. */
  | { readonly kind: 'interrupted' }
  /** The last report. */
  | { readonly kind: 'closed' };

/** What the game tells the supervisor. */
export type Order =
  | { readonly kind: 'ask'; readonly line: string }
  /** Find out where the bot is stuck, and report it as stopped with this message. */
  | { readonly kind: 'halt'; readonly message: string }
  | { readonly kind: 'close' };

/** The supervisor's `workerData`. */
export interface SupervisorData {
  readonly launch: Launch;
  readonly megabytes: number;
  readonly reportsCtrlC: boolean;
  readonly port: MessagePort;
  /** A count of the reports sent, on which the game's thread can sleep. */
  readonly reportCount: Int32Array;
}

/** A module has a channel of its own, so that nothing it prints can be taken for an answer. */
export const MODULE_CHANNEL = 3;
