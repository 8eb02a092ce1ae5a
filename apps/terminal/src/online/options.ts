import type { MapChoice } from "@zmeika/client";

export interface OnlineOptions {
  readonly server: string;
  /** The player's secret for that server. */
  readonly key: string;
  readonly name?: string | undefined;
  /** The id of a match or a world to go straight into. */
  readonly room?: string | undefined;
  /** The id of a live one to go to. */
  readonly tournament?: string | undefined;
  /** Go straight into a game on it. */
  readonly map?: MapChoice | undefined;
  readonly watch?: boolean | undefined;
  /** Take any open seat, or open a game, at once. */
  readonly quickMatch?: boolean | undefined;
  /** An address and then the lines of its QR code, shown while waiting for players. */
  readonly banner?: readonly string[] | undefined;
  /** Text from it is shown as a question before quitting. It is told whether the user is playing in a game. */
  readonly quitWarning?: ((isSeated: boolean) => string | null) | undefined;
}
