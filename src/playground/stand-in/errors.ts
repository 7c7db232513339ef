import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { z } from 'zod';

/** An error reply of Discord's REST API. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

const ERRORS = {
  unauthorized: [401, Code.GeneralError, '401: Unauthorized'],
  unknownRoute: [404, Code.GeneralError, 'The stand-in has no such route'],
  unknownChannel: [404, Code.UnknownChannel, 'Unknown Channel'],
  unknownMessage: [404, Code.UnknownMessage, 'Unknown Message'],
  unknownWebhook: [404, Code.UnknownWebhook, 'Unknown Webhook'],
  unknownInteraction: [404, Code.UnknownInteraction, 'Unknown interaction'],
  deadToken: [401, Code.InvalidWebhookToken, 'Invalid Webhook Token'],
  answeredAlready: [400, Code.InteractionHasAlreadyBeenAcknowledged, 'Interaction has already been acknowledged.'],
  emptyMessage: [400, Code.CannotSendAnEmptyMessage, 'Cannot send an empty message'],
  missingAccess: [403, Code.MissingAccess, 'Missing Access'],
  missingPermissions: [403, Code.MissingPermissions, 'Missing Permissions'],
  threadArchived: [400, Code.InvalidActionOnArchivedThread, 'Thread is archived'],
  threadLocked: [403, Code.ThreadLocked, 'Thread is locked'],
  outage: [503, Code.GeneralError, 'The server is unavailable'],
} as const;

export function apiError(kind: keyof typeof ERRORS): ApiError {
  const [status, code, message] = ERRORS[kind];
  return new ApiError(status, code, message);
}

export function invalidBody(reason: string): ApiError {
  return new ApiError(400, Code.InvalidFormBodyOrContentType, `Invalid Form Body: ${reason}`);
}

export function parseBody<T>(schema: z.ZodType<T>, body: unknown): T {
  const { success, data, error } = schema.safeParse(body);
  if (success) return data;
  throw invalidBody(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}
