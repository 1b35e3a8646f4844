// What a client may ask of a channel: a terminal, a few variables, and one run of the game. ssh2 refuses whatever
// has no listener, which is how sftp, X11, the agent and every kind of forwarding are kept out.
import type { ServerChannel, Session } from 'ssh2';
import type { Size } from '../../terminal/terminal.ts';
import type { SessionRequest } from './session-io.ts';

/** Only those that terminal/terminal.ts reads are kept, and none reaches the process's own environment. */
const TERMINAL_VARIABLE =
  /^(LANG|LC_ALL|LC_CTYPE|COLORTERM|(NO|FORCE)_COLOR|TERM_PROGRAM(_VERSION)?|TMUX|STY|WT_SESSION)$/;
const LONGEST_VALUE = 100;

export interface RequestHandlers {
  onStart(channel: ServerChannel, request: SessionRequest): void;
  onResize(size: Size): void;
}

/** Whatever its types say, ssh2 passes no `accept` for a request that wants no reply. */
type Accept = (() => void) | undefined;

export function handleRequests(session: Session, { onStart, onResize }: RequestHandlers): void {
  const env: Record<string, string> = {};
  let size: Size | undefined;

  /** There is no channel for a second request to start. */
  function start(channel: ServerChannel | undefined, command: string): void {
    if (channel) onStart(channel, { command, env: { ...env }, size });
  }

  session.on('env', (accept: Accept, _reject, { key, val }) => {
    if (TERMINAL_VARIABLE.test(key)) env[key] = val.slice(0, LONGEST_VALUE);
    accept?.();
  });
  session.on('pty', (accept: Accept, _reject, { term, cols, rows }) => {
    env.TERM = term.slice(0, LONGEST_VALUE);
    size = { columns: cols, rows };
    accept?.();
  });
  session.on('window-change', (accept: Accept, _reject, { cols, rows }) => {
    size &&= { columns: cols, rows };
    if (size) onResize(size);
    accept?.();
  });
  session.on('shell', (accept) => start(accept(), ''));
  session.on('exec', (accept, _reject, { command }) => start(accept(), command));
}
