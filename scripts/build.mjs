// Makes dist/: the command, the types for bot writers, and the licences of what is bundled.
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { bundle } from './bundle.mjs';

rmSync('dist', { recursive: true, force: true });
const { metafile } = await bundle({
  entryPoints: { cli: 'source/cli/main.ts', 'arena-worker': 'source/cli/arena-worker.ts' },
  outdir: 'dist',
  splitting: true,
  minify: true,
  metafile: true,
});
copyFileSync('source/bot-api.ts', 'dist/bot-api.d.ts');

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
);
const notices = [...packages].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
});
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', notices.join('\n\n'));
