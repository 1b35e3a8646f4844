// Windows has no process groups, so there this process starts a bot, and ends it with all that it has started. It is
// detached from the game, so it does so even if the game is killed. It is bundled as a file of its own.
import { spawn, spawnSync } from 'node:child_process';
import { noop } from 'es-toolkit';
import { codeOf, messageOf } from '../../engine/problem.ts';
import { type Launch, MODULE_CHANNEL, type StartNews } from './messages.ts';
import { systemProgram } from './windows.ts';

const { kind, command, args, cwd, isQuoted }: Launch = JSON.parse(process.argv[2] ?? '');

const tell = (news: StartNews, then: () => void): unknown => process.send?.(news, then);

// Node throws for some programs that cannot start, and emits an error for others.
process.on('uncaughtException', (thrown) =>
  tell({ failure: { code: codeOf(thrown), message: messageOf(thrown) } }, () => process.exit(1)),
);

const bot = spawn(command, args, {
  cwd,
  stdio: kind === 'module' ? ['ignore', 1, 2, MODULE_CHANNEL] : ['pipe', 1, 2],
  windowsHide: true,
  windowsVerbatimArguments: isQuoted,
});

function end(): void {
  spawnSync(systemProgram('taskkill.exe'), ['/f', '/t', '/pid', String(bot.pid)], { windowsHide: true });
  bot.kill();
}

// Children are found through their parent, so the bot must not see its input end, and exit before them.
if (bot.stdin) process.stdin.pipe(bot.stdin.on('error', noop), { end: false });
bot.on('spawn', () => tell({}, noop)).on('exit', (status) => process.exit(status ?? 1));
process.once('message', end).on('disconnect', end);
