import type { GameMap, SettingsOffer } from "@zmeika/rules";
import type { Limits } from "./limits.ts";

export interface ServerConfig {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  readonly offer: SettingsOffer;
  /** The folder that the build fills: it has the page, and the scripts of the threads. */
  readonly dist: URL;
  /** The operator's own. One that has the name of a shipped map replaces it. */
  readonly maps?: readonly GameMap[];
  /** Players may post their own, unless this is false. */
  readonly mapUploads?: boolean;
  /** Those left out are the defaults. */
  readonly limits?: Partial<Limits>;
  /** Addresses and ranges whose forwarded headers are believed. */
  readonly trustProxy?: readonly string[];
  /** Origins, beside the server's own, whose pages may use it. */
  readonly allowOrigins?: readonly string[];
  readonly monitorPassword?: string;
  readonly metricsToken?: string;
  /** What its operator types for `zmeika`, for the hints of a page on the same computer. */
  readonly command?: string;
  readonly logLevel?: string;
  /** The path of a SQLite file, or a Postgres URL. Without it nothing is stored. */
  readonly database?: string;
  readonly chat?: boolean;
  /** No name may hold one of these. */
  readonly forbiddenWords?: readonly string[];
  readonly redisUrl?: string;
  readonly nodeName?: string;
}
