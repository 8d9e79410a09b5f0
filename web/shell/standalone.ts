/** The one import that is no sign of trouble. */
const MEMORY_GREW = 'emscripten_notify_memory_growth';

/**
 * Starts a module that was linked without Emscripten's JavaScript, and gives its exports. Its imports are
 * the C library's ways to report a fault, so calling one throws.
 */
export async function instantiateAlone<Exports>(module: WebAssembly.Module): Promise<Exports> {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      if (name !== MEMORY_GREW) throw new Error(`A module called ${name}.`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, imports);
  (exports._initialize as (() => void) | undefined)?.();
  return exports as Exports;
}
