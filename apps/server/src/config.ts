import type { SettingsOffer } from "@zmeika/rules";

export interface ServerConfig {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly offer: SettingsOffer;
  /** The folder of the built page. */
  readonly webRoot: string;
}
