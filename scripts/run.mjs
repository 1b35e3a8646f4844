// Runs a TypeScript tool from scripts/<name>/main.ts, which Node 20 cannot do by itself.
import { pathToFileURL } from 'node:url';
import { bundle } from './bundle.mjs';

const name = process.argv[2];
const outfile = `node_modules/.cache/dod/${name}.mjs`;
await bundle({ entryPoints: [`scripts/${name}/main.ts`], outfile });
await import(pathToFileURL(outfile).href);
