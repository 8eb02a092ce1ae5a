import { schema, type SchemaType, t } from "@colyseus/schema";
import { LOOK_FIELDS, NAME_FIELDS } from "../common/player-fields.ts";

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

/** The cells of the body are encoded as in cell-text.ts. */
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
    /** The next four fields are empty if the message has no second player. */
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
    /** The keys are the players' numbers. */
    glimpses: t.map(VisibleSnakeState),
    /** This maps a packed cell to the tick on which its remains fade. */
    remains: t.map("number"),
    /** The keys are the ids of the messages. */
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
    saved: t.boolean().default(false),
    paused: t.boolean().default(false),
    /** The keys are the players' numbers. */
    players: t.map(WorldPlayerState),
    /** The keys are session ids. A client's `StateView` holds only its own entry. */
    privates: t.map(PrivateState).view(),
  },
  "World",
);
export type WorldState = SchemaType<typeof WorldState>;
