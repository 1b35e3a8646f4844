// A newcomer's first login, at which they confirm or change their name. Nothing is stored until they have.

import type { ParsedKey } from 'ssh2';
import { createLineConsole, linesOf, type Streams } from '../../plain/console.ts';
import type { KeyedPlayer } from '../connection.ts';
import { NameRefused, type People } from '../people/people.ts';

const WELCOME = [
  '',
  'Welcome to Dungeon of Doom! Your key is new here, so choose your name.',
  'It stays yours, and the others see it at the tables and in the scores.',
  '',
  'Do you play here already, from another computer? Then press Ctrl-C, and put',
  '"link" at the end of the ssh command there, to bring your runs and seats.',
  '',
];

/** Undefined if they leave. The questions are plain lines, which suit a screen reader too. */
export async function askForName(
  streams: Streams,
  people: People,
  { key, userName }: { readonly key: ParsedKey; readonly userName: string },
): Promise<KeyedPlayer | undefined> {
  const { print } = createLineConsole(streams);
  // The input must stay open for the game.
  const lines = linesOf(streams.stdin.iterator({ destroyOnReturn: false }));
  const refusal = people.refusalForPlayer(userName);
  print([...WELCOME, ...(refusal ? [refusal] : [])]);
  const prompt = refusal ? 'Your name: ' : `Your name (Enter keeps "${userName}"): `;
  streams.stdout.write(prompt);
  for await (const line of lines) {
    try {
      return people.enrol(key, line.trim() || userName);
    } catch (thrown) {
      if (!(thrown instanceof NameRefused)) throw thrown;
      print([thrown.message]);
      streams.stdout.write(prompt);
    }
  }
  print(['']);
  return undefined;
}
