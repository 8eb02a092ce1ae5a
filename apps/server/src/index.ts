export type { ServerConfig } from "./config.ts";
export { type RunningServer, startServer } from "./server.ts";
export { type OfferFlags, offerFromFlags } from "./modes/match/offer-flags.ts";
