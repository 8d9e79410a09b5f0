/** An element that shell.html must hold. */
export function element<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`shell.html has no ${type.name} with the id "${id}".`);
  return found;
}
