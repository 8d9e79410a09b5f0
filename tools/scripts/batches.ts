// Which sources can be read as one translation unit, so that their headers are read only once.

export interface Unit {
  file: string;
  text: string;
  /** Only units with the same compiler flags are put together. */
  flags: string;
}

/** clang-format starts whatever is declared in a namespace at the left margin. A `using` may be repeated. */
const DECLARATION =
  /^(?!namespace|using |TEST_CASE|static_assert)[a-z[][^(={;\n]*?(?<![:\w])(?!final\b)(\w+)(?: final)? ?(?:[(={;[]|: )/gim;

/** The names that `text` declares outside classes and functions. */
export function declaredNames(text: string): string[] {
  return [...text.matchAll(DECLARATION)].flatMap(([, name]) => name ?? []);
}

/** The enums, namespaces and aliases that `text` would leave open to every later file of its batch. */
export function openedNames(text: string): string[] {
  return (text.match(/^using (?:enum|namespace|\w+ =) [^;]*/gm) ?? []).sort();
}

/** Whether a name private to `earlier` could take the place of one that `later` gets from a header. */
export function mayCapture(earlier: string, later: string): boolean {
  const hidden = earlier.match(/^namespace \{$.*?^\} {2}\/\/ namespace$/gms) ?? [];
  const used = new Set(later.replace(/\/\/.*|"(?:[^"\\\n]|\\.)*"/g, '').match(/(?<![\w.])\w+/g));
  return declaredNames(hidden.join('\n')).some((name) => used.has(name));
}

/** The files in groups of at most `most`, in none of which two declare the same name, or `clash`. */
export function batchesOf(
  units: Unit[],
  most: number,
  clash: (earlier: string, later: string) => boolean = () => false,
): string[][] {
  const batches: { flags: string; files: string[]; texts: string[]; names: Set<string> }[] = [];
  for (const { file, text, flags } of units) {
    const names = declaredNames(text);
    let batch = batches.find(
      (open) =>
        open.flags === flags &&
        open.files.length < most &&
        !names.some((name) => open.names.has(name)) &&
        !open.texts.some((earlier) => clash(earlier, text)),
    );
    if (!batch) batches.push((batch = { flags, files: [], texts: [], names: new Set() }));
    batch.files.push(file);
    batch.texts.push(text);
    for (const name of names) batch.names.add(name);
  }
  return batches.map(({ files }) => files);
}
