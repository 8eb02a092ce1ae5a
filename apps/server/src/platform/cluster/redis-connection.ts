import { isIP } from "node:net";
import { Redis } from "ioredis";

const RETRY_MS = 500;
const ANSWER_WITHIN_MS = 1500;

/** Opens a connection that reconnects for ever. While it is down, its commands fail at once. */
export function openRedis(url: string): Redis {
  // The address is not quoted, since it may hold a password.
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url)) {
    throw new Error("--redis (REDIS_URL) must look like redis://host:6379 or rediss://:password@host:6379.");
  }
  const { protocol, hostname, username, password } = new URL(url);
  if (![username, password].every(isPercentEncoded)) {
    throw new Error("In --redis (REDIS_URL), write a % in the user name or password as %25.");
  }
  const isName = !hostname.startsWith("[") && !isIP(hostname);
  return new Redis(url, {
    // A hosted Redis picks its certificate by the host name, which Node sends only when told to.
    tls: protocol === "rediss:" && isName ? { servername: hostname } : undefined,
    // After a failover, the old primary answers READONLY, and a new connection reaches the new primary.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    autoResendUnfulfilledCommands: false,
    // `TolerantPresence` subscribes again itself, and catches a failure.
    autoResubscribe: false,
    connectTimeout: 2 * ANSWER_WITHIN_MS,
    commandTimeout: ANSWER_WITHIN_MS,
    socketTimeout: 2 * ANSWER_WITHIN_MS,
    retryStrategy: () => RETRY_MS,
  });
}

function isPercentEncoded(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
