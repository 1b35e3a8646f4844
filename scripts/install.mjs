// Installs the locked dependencies when they are missing or stale, so a fresh clone needs one command.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, statSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// `npm install --global <git URL>` builds in a temporary clone, and by mistake links that clone where the
// package is about to be unpacked. Putting the empty folder back lets the real install finish.
const {
  _PACOTE_NO_PREPARE_: inGitClone,
  npm_config_global_prefix: prefix,
  npm_package_name: name,
} = process.env;
if (inGitClone && prefix && name) {
  const target = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (existsSync(target) && realpathSync(target) === realpathSync('.')) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const missing = !existsSync('node_modules/esbuild');
// npm runs `prepare` in the middle of its own install, when the two files cannot be compared yet.
const stale =
  !process.argv.includes('--if-missing') &&
  modified('package-lock.json') > modified('node_modules/.package-lock.json') + 5000;

if (missing || stale) {
  console.error('Installing dependencies...');
  // `npm install --global <git URL>` hands its own settings down, hence the two that undo them.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --global=false --location=project', {
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}
