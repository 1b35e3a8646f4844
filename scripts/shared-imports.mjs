// esbuild copies every export of a CommonJS module for each file that imports it, and over a hundred files import
// React. This puts one ES module in between, so that the copy is made once. It suits CommonJS output only:
// an ES module fails to load if a name is missing, and node:process has fewer names in a worker thread.
const SHARED = /^(react|react\/jsx-runtime|node:process)$/;
const NAMESPACE = 'shared-import';

/** The esbuild plugin that does so. */
export const shareImports = {
  name: 'share-imports',
  setup(bundler) {
    bundler.onResolve({ filter: SHARED }, ({ path, kind, namespace }) =>
      kind === 'import-statement' && namespace !== NAMESPACE ? { path, namespace: NAMESPACE } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: NAMESPACE }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => /^\w+$/.test(name));
      return { contents: `export { ${names.join(', ')} } from '${path}';`, resolveDir: '.' };
    });
  },
};
