// Whatever goes wrong with a request is answered as {reason, message}.

import type { FastifyError, FastifyReply, FastifyRequest, FastifySchemaValidationError } from 'fastify';
import { MongoError } from 'mongodb';
import { Refusal, STATUS } from './refusal.ts';

const RETRY_AFTER_SECONDS = 5;
const LONGEST_MESSAGE = 300;

/** Ajv's own message does not name a key that it does not know. */
export function explainSchemaError([first]: FastifySchemaValidationError[], part: string): Error {
  const unknown = first?.params.additionalProperty;
  const fault =
    typeof unknown === 'string' ? `has the unknown key ${JSON.stringify(unknown)}` : first?.message;
  return new Error(`${part}${first?.instancePath ?? ''} ${fault ?? 'is not valid'}.`);
}

function refusalOf(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  // The driver lets some of its socket's own errors through.
  if (error instanceof MongoError || 'syscall' in error || error.code === 'FST_ERR_HANDLER_TIMEOUT')
    return new Refusal('unavailable', 'The database did not answer.');
  if (error.statusCode === STATUS.tooLarge)
    return new Refusal('tooLarge', `The request is larger than ${request.routeOptions.bodyLimit} bytes.`);
  if ((error.statusCode ?? STATUS.fault) < STATUS.fault) return new Refusal('malformed', error.message);
  return new Refusal('fault', 'The server has met a fault of its own.');
}

export function answerProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { reason, message } = refusalOf(error, request);
  if (STATUS[reason] >= STATUS.fault) {
    request.log.error({ err: error });
    reply.header('Retry-After', RETRY_AFTER_SECONDS);
  }
  reply.code(STATUS[reason]).send({ reason, message: message.slice(0, LONGEST_MESSAGE) });
}
