import { STANDARD_OFFER } from "@zmeika/rules";
import { type RunningServer, type ServerConfig, startServer } from "@zmeika/server";

const DIST = new URL("../../../dist/", import.meta.url);

/**
 * Starts the real server inside this process, on a free loopback port, with the caller's clock and placer.
 * Colyseus keeps its rooms in global state, so only one such server can run at a time.
 */
export function startLocalServer(
  config: Partial<ServerConfig>,
  services: Parameters<typeof startServer>[1],
): Promise<RunningServer> {
  // A clock that is moved by hand packs the turns of a whole match into one real second.
  const limits = { maxMessagesPerSecond: Infinity, ...config.limits };
  return startServer(
    { host: "127.0.0.1", port: 0, offer: STANDARD_OFFER, dist: DIST, logLevel: "silent", ...config, limits },
    services,
  );
}
