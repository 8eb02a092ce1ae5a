import type { SettingsOffer } from "@zmeika/rules";

export interface ServerConfig {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly offer: SettingsOffer;
  /** How many of its own bots the process may seat at once. */
  readonly maxBots: number;
  /** The folder that the build fills: it has the page, and the script of the bots' thread. */
  readonly dist: URL;
}
