/** What the loader adds to `import.meta`. It exists only in the built command. */
interface ImportMeta {
  /**
   * `import()` for a file outside the bundle, lent by the loader. The bundle is a `vm.Script`, in which
   * Node's own `import()` is experimental and prints a warning.
   */
  importModule<Module = { default?: unknown }>(url: string): Promise<Module>;
  /** A moment from now, saves a new code cache if this run had none to use, and has V8 keep its heap small. */
  tuneAfterStartUp(): void;
}
