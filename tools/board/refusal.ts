/** Each reason for which a request is turned down, and its status. */
export const STATUS = {
  malformed: 400,
  unknownCode: 401,
  forbidden: 403,
  notFound: 404,
  taken: 409,
  removed: 410,
  tooLarge: 413,
  unranked: 422,
  newer: 422,
  early: 422,
  tooMany: 429,
  fault: 500,
  unavailable: 503,
} as const;

export type Reason = keyof typeof STATUS;

/** The message is a sentence for whoever sent the request. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
