import type { GameMap, SettingsOffer } from "@zmeika/rules";
import type { Limits } from "./limits.ts";

export interface ServerConfig {
  readonly host: string;
  /** Port 0 means any free port. */
  readonly port: number;
  readonly offer: SettingsOffer;
  /** The build fills this folder with the page and the scripts of the threads. */
  readonly dist: URL;
  /** These are the operator's own maps. A map with the name of a shipped map replaces that map. */
  readonly maps?: readonly GameMap[];
  /** Players may post their own maps, unless this is false. */
  readonly mapUploads?: boolean;
  /** A limit that is left out has its default value. */
  readonly limits?: Partial<Limits>;
  /** Forwarded headers are trusted only from these addresses and ranges. */
  readonly trustProxy?: readonly string[];
  /** Pages from these origins may use the server, in addition to its own page. */
  readonly allowOrigins?: readonly string[];
  readonly monitorPassword?: string;
  readonly metricsToken?: string;
  /** The operator types this to run `zmeika`. A page on the same computer shows it in hints. */
  readonly command?: string;
  readonly logLevel?: string;
  /** This is the path of a SQLite file, or a Postgres URL. Without it, nothing is stored. */
  readonly database?: string;
  /** No other server uses the database, so the games in it can be restored at once. */
  readonly isOnlyServer?: boolean | undefined;
  /** Results wait in this folder while the database does not take them. */
  readonly waitingFolder?: string | undefined;
  readonly chat?: boolean;
  /** No name may contain one of these words. */
  readonly forbiddenWords?: readonly string[];
  /** Only this computer may open the monitor, although others can play. */
  readonly isMonitorLocal?: boolean | undefined;
  readonly redisUrl?: string;
  readonly nodeName?: string;
}
