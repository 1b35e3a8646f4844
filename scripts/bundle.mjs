import { build } from 'esbuild';
import { patchDependencies } from './patches.mjs';
import { shareImports } from './shared-imports.mjs';

const COMMON = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  plugins: [patchDependencies],
  loader: { '.floor': 'text' },
  logLevel: 'warning',
};

const DEFINE = { 'process.env.NODE_ENV': '"production"' };

/** Bundles an ES module, which Node can run as it is. */
export const bundle = (options) =>
  build({
    ...COMMON,
    format: 'esm',
    define: DEFINE,
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    ...options,
  });

/**
 * Bundles a script whose value is one function: see `Program` in source/cli/loader/program.ts.
 * Node 20 can keep V8's compiled code for a script, but not for an ES module.
 */
export const bundleScript = (options) =>
  build({
    ...COMMON,
    format: 'cjs',
    plugins: [...COMMON.plugins, shareImports],
    supported: { 'dynamic-import': false },
    define: { ...DEFINE, 'import.meta': 'importMeta' },
    banner: { js: "(function (require, importMeta) {'use strict';" },
    footer: { js: '})' },
    ...options,
  });
