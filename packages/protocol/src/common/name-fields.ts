import { t } from "@colyseus/schema";

/** The fields of a `PlayerName`, for the schemas that hold one. */
export const NAME_FIELDS = {
  player: t.string().default(""),
  name: t.string().default(""),
  claimed: t.boolean().default(false),
  unnamed: t.boolean().default(false),
};
