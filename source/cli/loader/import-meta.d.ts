/** What the loader adds to `import.meta`. It exists only in the built command. */
interface ImportMeta {
  /**
   * `import()` for a file outside the bundle, lent by the loader. The bundle is a `vm.Script`, in which
   * Node's own `import()` is experimental and prints a warning.
   */
  importModule<Module = { default?: unknown }>(url: string): Promise<Module>;
  /** If this run had no usable code cache, as after a change of Node, saves a new one a moment from now. */
  renewCodeCache(): void;
}
