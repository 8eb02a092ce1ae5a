import { Redis } from "ioredis";

const RETRY_MS = 500;
const ANSWER_WITHIN_MS = 1500;

/** A connection that retries for ever, but whose commands fail at once while it is down. */
export function openRedis(url: string): Redis {
  // The address is not quoted, since it may hold a password.
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error("--redis (REDIS_URL) must look like redis://host:6379 or rediss://:password@host:6379.");
  }
  return new Redis(url, {
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    // The presence does this itself, and catches a failure.
    autoResubscribe: false,
    connectTimeout: 2 * ANSWER_WITHIN_MS,
    commandTimeout: ANSWER_WITHIN_MS,
    socketTimeout: 2 * ANSWER_WITHIN_MS,
    retryStrategy: () => RETRY_MS,
  });
}
