import { build } from 'esbuild';

// Ink imports its developer tools only when DEV is set, and they are not installed.
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default {}' }));
  },
};

/** One production bundle starts in about a third of the time that separate modules take. */
export const bundle = (options) =>
  build({
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    define: {
      'process.env.NODE_ENV': '"production"',
      // Given `fetch`, Ink's layout engine loads Node's whole HTTP client just to decode its own data: URL.
      fetch: 'undefined',
      // write-file-atomic is CommonJS, and mixes this into the names of its temporary files.
      __filename: 'import.meta.url',
    },
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    plugins: [withoutDevtools],
    logLevel: 'warning',
    ...options,
  });
