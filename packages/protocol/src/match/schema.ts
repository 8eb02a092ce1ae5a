import { schema, type SchemaType, t } from "@colyseus/schema";
import { bySetting, takesFractions } from "@zmeika/rules";
import { LOOK_FIELDS, NAME_FIELDS } from "../common/player-fields.ts";

// Every scalar has a default, because Colyseus otherwise leaves it undefined. Cells are packed as in cell-code.ts. A
// small enumeration is sent as an index into its list in the rules.

export const NO_APPLE = 0xffff;
export const NO_SEAT = -1;

// Colyseus sends a fractional `number` as a float32, which would not be the value that was chosen.
const SettingsState = schema(
  bySetting((name) => (takesFractions(name) ? t.float64() : t.number()).default(0)),
  "Settings",
);

const HOLDER_FIELDS = { ...NAME_FIELDS, occupant: t.string().default(""), bot: t.string().default("") };

export const KeptSeatState = schema({ ...HOLDER_FIELDS, away: t.boolean().default(false) }, "KeptSeat");

export const QueuedState = schema({ ...NAME_FIELDS, occupant: t.string().default("") }, "Queued");

export const SeatState = schema(
  {
    ...HOLDER_FIELDS,
    settledTurn: t.number().default(0),
    head: t.uint16().default(0),
    size: t.number().default(0),
    bends: t.array("uint16"),
    facing: t.uint8().default(0),
    score: t.number().default(0),
    pausedFor: t.uint8().default(0),
    standing: t.boolean().default(true),
    away: t.boolean().default(false),
    left: t.boolean().default(false),
    apples: t.number().default(0),
    crashes: t.number().default(0),
    crashTick: t.number().default(0),
    crashCause: t.uint8().default(0),
    crashCulprit: t.int8().default(NO_SEAT),
    crashCell: t.uint16().default(0),
    ...LOOK_FIELDS,
  },
  "Seat",
);
export type SeatState = SchemaType<typeof SeatState>;

export const HunterState = schema(
  { cell: t.uint16().default(0), home: t.uint16().default(0), restingFor: t.uint8().default(0) },
  "Hunter",
);

export const StandingState = schema(
  {
    ...HOLDER_FIELDS,
    seat: t.uint8().default(0),
    score: t.uint16().default(0),
    apples: t.number().default(0),
    crashes: t.number().default(0),
    left: t.boolean().default(false),
    won: t.boolean().default(false),
    ...LOOK_FIELDS,
    awayAtEnd: t.boolean().default(false),
  },
  "Standing",
);

export const ResultState = schema(
  {
    round: t.number().default(0),
    matchId: t.string().default(""),
    reason: t.string().default(""),
    standings: t.array(StandingState),
    place: t.string().default(""),
  },
  "Result",
);
export type ResultState = SchemaType<typeof ResultState>;

export const ChatLineState = schema(
  {
    ...NAME_FIELDS,
    id: t.number().default(0),
    seat: t.int8().default(NO_SEAT),
    text: t.string().default(""),
  },
  "ChatLine",
);
export type ChatLineState = SchemaType<typeof ChatLineState>;

export const MatchState = schema(
  {
    phase: t.string().default("waiting"),
    round: t.number().default(0),
    matchId: t.string().default(""),
    startsAt: t.float64().default(0),
    spectators: t.uint16().default(0),
    private: t.boolean().default(false),
    rated: t.boolean().default(false),
    arranged: t.boolean().default(false),
    mostBots: t.uint8().default(0),
    closing: t.boolean().default(false),
    saved: t.boolean().default(false),
    paused: t.boolean().default(false),
    host: t.string().default(""),
    /** The newest line comes first. */
    chat: t.array(ChatLineState),
    settings: t.ref(SettingsState),
    /** The map's name and text are both empty on an open field. */
    mapName: t.string().default(""),
    mapText: t.string().default(""),
    place: t.string().default(""),
    hunters: t.map(HunterState),
    tick: t.number().default(0),
    apple: t.uint16().default(NO_APPLE),
    /** The keys are seat numbers. */
    seats: t.map(SeatState),
    kept: t.map(KeptSeatState),
    /** The keys are indexes in the queue, from 0. */
    queue: t.map(QueuedState),
    result: t.ref(ResultState).optional(),
    /** This is 0 unless the apple is about to move. */
    appleMovesIn: t.uint8().default(0),
    keptUntil: t.float64().default(0),
    label: t.string().default(""),
    tournament: t.string().default(""),
  },
  "Match",
);
export type MatchState = SchemaType<typeof MatchState>;
