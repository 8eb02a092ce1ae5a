import { schema, type SchemaType, t } from "@colyseus/schema";
import { LOOK_FIELDS } from "../common/look-fields.ts";
import { NAME_FIELDS } from "../common/name-fields.ts";

export const NEVER_STRUCK = -1;

export const WorldPlayerState = schema(
  {
    ...NAME_FIELDS,
    occupant: t.string().default(""),
    bot: t.boolean().default(false),
    serverBot: t.boolean().default(false),
    level: t.number().default(0),
    deaths: t.number().default(0),
    away: t.boolean().default(false),
    ...LOOK_FIELDS,
  },
  "WorldPlayer",
);

/** Cells are spelt as in cell-text.ts. */
export const VisibleSnakeState = schema(
  {
    body: t.string().default(""),
    facing: t.uint8().default(0),
    struckOn: t.number().default(NEVER_STRUCK),
  },
  "VisibleSnake",
);
export type VisibleSnakeState = SchemaType<typeof VisibleSnakeState>;

export const MessageState = schema(
  {
    kind: t.string().default(""),
    from: t.string().default(""),
    fromPlayer: t.string().default(""),
    fromUnnamed: t.boolean().default(false),
    fromClaimed: t.boolean().default(false),
    /** These four are unset where the message has no second player. */
    to: t.string().default(""),
    toPlayer: t.string().default(""),
    toUnnamed: t.boolean().default(false),
    toClaimed: t.boolean().default(false),
    text: t.string().default(""),
  },
  "WorldMessage",
);
export type MessageState = SchemaType<typeof MessageState>;

export const PrivateState = schema(
  {
    own: t.ref(VisibleSnakeState),
    eye: t.uint16().default(0),
    deadFor: t.uint8().default(0),
    pausedFor: t.uint8().default(0),
    settledMove: t.number().default(0),
    /** By player's number. */
    glimpses: t.map(VisibleSnakeState),
    /** The tick on which they fade, by cell. */
    remains: t.map("number"),
    /** By id. */
    messages: t.map(MessageState),
  },
  "Private",
);
export type PrivateState = SchemaType<typeof PrivateState>;

export const WorldState = schema(
  {
    name: t.string().default(""),
    unnamed: t.boolean().default(false),
    mapName: t.string().default(""),
    mapText: t.string().default(""),
    place: t.string().default(""),
    tick: t.number().default(0),
    startsAt: t.float64().default(0),
    host: t.string().default(""),
    mostBots: t.uint8().default(0),
    /** By number. */
    players: t.map(WorldPlayerState),
    /** By session id. A client's `StateView` holds its own entry alone. */
    privates: t.map(PrivateState).view(),
  },
  "World",
);
export type WorldState = SchemaType<typeof WorldState>;
