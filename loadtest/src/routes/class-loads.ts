import { randomBytes } from "node:crypto";
import {
  type ClassView,
  MAX_CODE_BYTES,
  MAX_CONTEST_REQUEST_BYTES,
  MOST_BOT_VERSIONS,
  MOST_CONTEST_GAMES,
  MOST_HAND_INS,
  MOST_LESSONS,
  MOST_PUPILS,
  MOST_SAVED_BOTS,
  newKey,
} from "@zmeika/protocol";
import { REPLAY_FORMAT, REPLAY_VERSION, STANDARD_OFFER } from "@zmeika/rules";
import { type Caller, newName } from "./caller.ts";
import type { Load } from "./load.ts";
import type { Site } from "./site.ts";

const BOTS = "/api/me/saved-bots";
const LESSONS = Array.from({ length: MOST_LESSONS }, (_, lesson) => String(lesson).padEnd(32, "-"));
/** This many of the smallest games fill one request. */
const SMALL_GAMES = 1200;

interface Class {
  readonly path: string;
  readonly key: string;
  readonly pupils: readonly { readonly id: string; readonly key: string }[];
}

/** JSON takes two bytes for each of this code's. */
function largestBot(variant: number): object {
  return { name: newName(), language: "python", code: String(variant).padEnd(MAX_CODE_BYTES, "\n") };
}

/** Makes its value once, for all the loads that use it. */
function shared<Value>(make: (site: Site) => Promise<Value>): (site: Site) => Promise<Value> {
  let made: Promise<Value> | undefined;
  return (site) => (made ??= make(site));
}

const author = shared(async (site) => {
  const caller = site.caller();
  const { key } = await caller.claim();
  // Each write after a bot's first is stale, and so adds a version.
  for (let count = 0; count < MOST_SAVED_BOTS + MOST_BOT_VERSIONS; count++) {
    const id = count < MOST_SAVED_BOTS ? count : 0;
    await caller.send(`PUT ${BOTS}/${id}`, key, { ...largestBot(count), revision: 0 });
  }
  return key;
});

async function openClass(caller: Caller, size: number): Promise<Class> {
  const { key } = await caller.claim();
  const path = `/api/classes/${(await caller.ask<ClassView>("POST /api/classes", key, { name: newName() })).id}`;
  const pupils = [];
  while (pupils.length < size) pupils.push(await join(caller, path));
  return { path, key, pupils };
}

async function join(caller: Caller, path: string): Promise<Class["pupils"][number]> {
  const key = newKey();
  const { own } = await caller.ask<ClassView>(`POST ${path}/pupils`, key, { name: newName() });
  return { id: own?.id ?? "", key };
}

/** Returns a report with the most games, of which the first `played` have files. */
function contestOf({ pupils }: Class, played: number): object {
  const { width, height, duration, speed } = STANDARD_OFFER.defaults;
  const format = { format: "round-robin", seats: 2, games: 2, rounds: 0, finalists: 0, edition: 2 };
  const games = Array.from({ length: MOST_CONTEST_GAMES }, (_, number) => ({
    ...{ number, stage: "league", round: 1, deal: 0, entrants: [0, 1], scores: [0, 0], leadChanges: 0 },
    counts: Array(2).fill([0, 0, 0]),
    file: number < played ? `game-${number}` : null,
  }));
  const report = {
    title: newName(),
    plan: { ...format, entrants: pupils.length, absent: [] },
    terms: { width, height, duration, speed, map: null, seed: 1 },
    expectedGames: null,
    entrants: pupils.map(() => ({ name: "", problem: null, faultKinds: [], asked: 0, slow: 0 })),
    ...{ standings: [], podium: [], ties: [], games },
  };
  return { report, pupils: pupils.map(({ id }) => id) };
}

function gamesOf(count: number, printed = ""): object {
  const replay = JSON.stringify({
    ...{ format: REPLAY_FORMAT, version: REPLAY_VERSION, settings: STANDARD_OFFER.defaults, map: null },
    ...{ players: Array(2).fill({ name: "", moves: "", score: 0 }), apples: [], respawns: [], presence: [] },
  });
  const seats = [{ seat: 0, details: [{ tick: 0, printed }] }, { seat: 1 }];
  const notes = JSON.stringify({ format: "zmeika-notes", version: 1, replay: 0, seats });
  return { games: Array.from({ length: count }, (_, number) => ({ number, replay, notes })) };
}

/** Returns the path of a new upload. */
async function beginUpload(caller: Caller, opened: Class, played: number): Promise<string> {
  const { path, key } = opened;
  const { upload } = await caller.ask<{ upload: string }>(
    `POST ${path}/contests`,
    key,
    contestOf(opened, played),
  );
  return `${path}/contests/${upload}`;
}

/** This class is full, each pupil has all the lessons and versions, and its contest has one game of the largest size. */
const largestClass = shared(async (site) => {
  const opened = await openClass(site.caller(), MOST_PUPILS);
  const { path, key } = opened;
  for (const pupil of opened.pupils) {
    const caller = site.caller();
    await caller.send(`POST ${path}/lessons`, pupil.key, { lessons: LESSONS });
    for (let count = 1; count <= MOST_HAND_INS; count++) {
      const bot = { ...largestBot(count), ...(count < MOST_HAND_INS && { code: "" }) };
      await caller.send(`POST ${path}/versions`, pupil.key, bot);
    }
  }
  const caller = site.caller();
  const upload = await beginUpload(caller, opened, 1);
  const printed = randomBytes(MAX_CONTEST_REQUEST_BYTES / 2 - 1000).toString("hex");
  await caller.send(`POST ${upload}/games`, key, gamesOf(1, printed));
  await caller.send(`POST ${upload}/publish`, key);
  return opened;
});

/** In `route`, `~` stands for the path of the class's first pupil. */
function inLargestClass(route: string, as: "teacher" | "pupil", bodyOf?: (count: number) => object): Load {
  return async (caller, site) => {
    const { path, key, pupils } = await largestClass(site);
    const whole = route.replace(" ", ` ${path}`).replace("~", `/pupils/${pupils[0]?.id ?? ""}`);
    return (count) => caller.send(whole, as === "teacher" ? key : pupils[1]?.key, bodyOf?.(count));
  };
}

function asAuthor(route: string, bodyOf?: (count: number) => object): Load {
  return async (caller, site) => {
    const key = await author(site);
    return (count) => caller.send(route, key, bodyOf?.(count));
  };
}

function withNewClass(step: (caller: Caller, opened: Class) => Promise<unknown>): Load {
  return (caller) => Promise.resolve(async () => step(caller, await openClass(caller, 2)));
}

const joinAndRemove: Load = async (caller, site) => {
  const { path, key } = await openClass(site.caller(), MOST_PUPILS / 2);
  return async () => caller.send(`DELETE ${path}/pupils/${(await join(caller, path)).id}`, key);
};

const giveBack = withNewClass(async (caller, { path, key, pupils }) => {
  const code = await caller.ask<object>(`POST ${path}/pupils/${pupils[0]?.id ?? ""}/return-code`, key);
  await caller.send(`POST ${path}/return`, newKey(), code);
});

const publish = withNewClass(async (caller, opened) => {
  const upload = await beginUpload(caller, opened, SMALL_GAMES);
  await caller.send(`POST ${upload}/games`, opened.key, gamesOf(SMALL_GAMES));
  await caller.send(`POST ${upload}/publish`, opened.key);
});

/** Holds the loads for saved bots and classes. */
export const CLASS_LOADS: Readonly<Record<string, Load>> = {
  [`GET ${BOTS}`]: asAuthor(`GET ${BOTS}`),
  [`GET ${BOTS}/:id/versions`]: asAuthor(`GET ${BOTS}/0/versions`),
  [`GET ${BOTS}/:id/versions/:number`]: asAuthor(`GET ${BOTS}/0/versions/${MOST_BOT_VERSIONS}`),
  [`PUT ${BOTS}/:id`]: asAuthor(`PUT ${BOTS}/1`, (count) => ({ ...largestBot(count), revision: 0 })),
  [`DELETE ${BOTS}/:id`]: (caller) =>
    Promise.resolve(async (count) => {
      const { key } = await caller.claim();
      await caller.send(`PUT ${BOTS}/1`, key, { ...largestBot(count), revision: 0, keepVersion: true });
      await caller.send(`DELETE ${BOTS}/1`, key);
    }),

  "GET /api/classes": async (caller, site) => {
    const { key } = await largestClass(site);
    return () => caller.send("GET /api/classes", key);
  },
  "POST /api/classes": (caller) => Promise.resolve(() => openClass(caller, 0)),
  "GET /api/classes/:id": inLargestClass("GET ", "teacher"),
  "PATCH /api/classes/:id": inLargestClass("PATCH ", "teacher", () => ({ name: newName() })),
  "DELETE /api/classes/:id": withNewClass((caller, { path, key }) => caller.send(`DELETE ${path}`, key)),
  "GET /api/classes/:id/entries": inLargestClass("GET /entries", "teacher"),
  "GET /api/classes/:id/pupils/:pupil/versions/:number": inLargestClass(
    `GET ~/versions/${MOST_HAND_INS}`,
    "teacher",
  ),
  "POST /api/classes/:id/pupils": joinAndRemove,
  "DELETE /api/classes/:id/pupils/:pupil": joinAndRemove,
  "PATCH /api/classes/:id/pupils/:pupil": inLargestClass("PATCH ~", "teacher", () => ({ name: newName() })),
  "POST /api/classes/:id/pupils/:pupil/return-code": giveBack,
  "POST /api/classes/:id/return": giveBack,
  "POST /api/classes/:id/lessons": inLargestClass("POST /lessons", "pupil", () => ({ lessons: LESSONS })),
  "POST /api/classes/:id/versions": inLargestClass("POST /versions", "pupil", largestBot),
  "POST /api/classes/:id/contests": withNewClass((caller, opened) => beginUpload(caller, opened, 0)),
  "POST /api/classes/:id/contests/:upload/games": publish,
  "POST /api/classes/:id/contests/:upload/publish": publish,
  "GET /api/classes/:id/contest": inLargestClass("GET /contest", "pupil"),
  "GET /api/classes/:id/contest/games/:number": inLargestClass("GET /contest/games/0", "teacher"),
  "DELETE /monitor/moderation/api/classes/:id": withNewClass((caller, { path }) =>
    caller.send(`DELETE /monitor/moderation${path}`),
  ),
};
