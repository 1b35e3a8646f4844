// A visitor to a server on loopback, with a key of their own, timed from outside.
import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { Client, type ClientChannel, type ExecOptions } from 'ssh2';
import { answersTo } from './terminal.ts';

const FRAME_END = '\x1b[?2026l';

let visitorCount = 0;
let terminalCount = 0;

export interface Credentials {
  readonly username: string;
  readonly privateKey: string;
}

export function newPlayer(): Credentials {
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  return {
    username: `p${++visitorCount}`,
    privateKey: privateKey.export({ type: 'sec1', format: 'pem' }).toString(),
  };
}

export class Visitor {
  #onFrame: () => void = () => undefined;
  #onOutput: ((output: string) => void) | undefined;

  private constructor(
    private readonly client: Client,
    readonly channel: ClientChannel,
    isSilent: boolean,
  ) {
    // Every visitor has images, which cost more than text cells, and they take the two protocols in turn.
    const kind = ++terminalCount % 2 === 0 ? 'kitty' : 'sixel';
    channel.setEncoding('latin1').on('data', (output: string) => {
      const answers = isSilent ? '' : answersTo(output, kind);
      if (answers) channel.write(answers);
      if (output.includes('Enter keeps')) channel.write('\r');
      this.#onOutput?.(output);
      if (output.includes(FRAME_END)) this.#onFrame();
    });
  }

  /** Runs a command on an 80×24 terminal, and waits for its first frame. A silent one answers no question. */
  static async arrive(
    port: number,
    command: string,
    player = newPlayer(),
    isSilent = false,
  ): Promise<Visitor> {
    const client = new Client().connect({ host: '127.0.0.1', port, readyTimeout: 0, ...player });
    await once(client, 'ready');
    client.setNoDelay(true);
    const exec = promisify<string, ExecOptions, ClientChannel>(client.exec.bind(client));
    const visitor = new Visitor(
      client,
      await exec(command, { pty: { term: 'xterm-256color', cols: 80, rows: 24 } }),
      isSilent,
    );
    await visitor.nextFrame();
    return visitor;
  }

  /** The milliseconds from now to the end of the next frame. */
  nextFrame(): Promise<number> {
    const from = performance.now();
    return new Promise((resolve) => {
      this.#onFrame = () => resolve(performance.now() - from);
    });
  }

  press(key: string): Promise<number> {
    const frame = this.nextFrame();
    this.channel.write(key);
    return frame;
  }

  /** Types some keys, and returns the milliseconds until a word has been sent. */
  async typeUntil(keys: string, word: string): Promise<number> {
    const from = performance.now();
    await new Promise<void>((resolve) => {
      let tail = '';
      this.#onOutput = (output) => {
        if ((tail + output).includes(word)) resolve();
        tail = output.slice(-word.length);
      };
      this.channel.write(keys);
    });
    this.#onOutput = undefined;
    return performance.now() - from;
  }

  /** Hangs up with no goodbye, as a dropped line does. */
  async drop(): Promise<void> {
    await once(this.client.destroy(), 'close');
  }
}
