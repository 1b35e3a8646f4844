interface ImportMeta {
  /**
   * `import()` for a file outside the bundle, lent by the loader. The bundle is a `vm.Script`, in which
   * Node's own `import()` is experimental and prints a warning.
   */
  importModule(url: string): Promise<{ default?: unknown }>;
}
