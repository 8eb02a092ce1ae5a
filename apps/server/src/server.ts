import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { LocalDriver, LocalPresence, matchMaker } from "@colyseus/core";
import { type Addresses, addressesOf } from "./addresses.ts";
import { BotPool } from "./bots/bot-pool.ts";
import type { ServerConfig } from "./config.ts";
import { createApp } from "./http/app.ts";
import { defineRooms } from "./matchmaking.ts";
import { type Services, systemServices } from "./services.ts";
import { Transport } from "./transport.ts";
import { raiseEncoderBuffer } from "./workarounds/encoder-buffer.ts";

export interface RunningServer extends Addresses {
  /** Ends every game at once, telling its players. */
  stop(): Promise<void>;
}

/** Colyseus's matchmaker belongs to the process, so one process runs one server at a time. */
export async function startServer(
  config: ServerConfig,
  services: Services = systemServices,
): Promise<RunningServer> {
  raiseEncoderBuffer();
  const presence = new LocalPresence();
  await matchMaker.setup(presence, new LocalDriver());
  const botPool = new BotPool(new URL("server-bots.js", config.dist), config.maxBots);
  const context = { ...services, offer: config.offer, botPool };
  defineRooms(context);

  const addresses = (): Addresses => addressesOf(http.address() as AddressInfo);
  const http: Server = createServer(createApp(config, context, () => addresses().networkOrigins));
  await once(http.listen(config.port, config.host), "listening");
  const transport = new Transport(http);
  await matchMaker.accept();

  return {
    ...addresses(),
    async stop() {
      await matchMaker.gracefullyShutdown();
      await botPool.close();
      transport.shutdown();
      presence.shutdown();
      http.close();
      http.closeAllConnections();
      await once(http, "close");
    },
  };
}
