import { useEffect, useState } from 'preact/hooks';

/** A value that says when it changes. */
export class Watched<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private value: Value) {}

  get(): Value {
    return this.value;
  }

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener();
  }

  /** Answers with what ends it. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useWatched<Value>(watched: Watched<Value>): Value {
  const [, show] = useState(0);
  useEffect(() => {
    const again = () => show((count) => count + 1);
    again(); // It may have changed since the render.
    return watched.subscribe(again);
  }, [watched]);
  return watched.get();
}
