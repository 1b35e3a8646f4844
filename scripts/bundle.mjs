import { basename } from 'node:path';
import { build } from 'esbuild';

// Ink imports its developer tools only when DEV is set, and they are not installed.
const withoutDevtools = {
  name: 'without-devtools',
  setup(bundler) {
    bundler.onResolve({ filter: /^react-devtools-core$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: 'export default {}' }));
  },
};

// jschardet's language models weigh 1 MB and take over 100 ms to load. They serve to name a
// text's language and to tell single-byte encodings apart. We accept only one of those, so these stages are left
// out, and text that is not Unicode gets jschardet's default, Windows-1252. The stages are not public, which is why
// its version is pinned; test/encodings.test.ts runs the bundle.
const SKIPPED_STAGES = {
  language: 'export const fillLanguages = (_bytes, results) => results',
  statistical: 'export const scoreCandidates = () => []',
  postprocess: 'export const postprocessResults = (_bytes, results) => results',
};

const withoutLanguageModels = {
  name: 'without-language-models',
  setup(bundler) {
    bundler.onLoad({ filter: /jschardet.build.pipeline/ }, ({ path }) => {
      const contents = SKIPPED_STAGES[basename(path, '.js')];
      return contents === undefined ? undefined : { contents };
    });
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
    plugins: [withoutDevtools, withoutLanguageModels],
    logLevel: 'warning',
    ...options,
  });
