export type FailureKind = 'wasm' | 'graphics' | 'download' | 'crash';

/** Something that ends the page. `kind` picks the explanation; `message` is the small print. */
export class Failure extends Error {
  readonly kind: FailureKind;
  /** The HTTP status, if a server refused. */
  readonly status: number | undefined;

  constructor(kind: FailureKind, message: string, status?: number, cause?: unknown) {
    super(message, { cause });
    this.kind = kind;
    this.status = status;
  }
}

/** Anything thrown, as a failure: of the kind it already has, else of the kind given. */
export function asFailure(thrown: unknown, kind: FailureKind): Failure {
  if (thrown instanceof Failure) return thrown;
  return new Failure(kind, thrown instanceof Error ? thrown.message : String(thrown), undefined, thrown);
}
