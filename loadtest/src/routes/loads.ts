import { MAX_REASON_LENGTH, MOST_GAMES_A_PAIRING, MOST_SCORE, newKey } from "@zmeika/protocol";
import { until } from "@zmeika/testkit";
import { type Caller, leave, newName, PASSWORD } from "./caller.ts";
import { CLASS_LOADS } from "./class-loads.ts";
import type { Load } from "./load.ts";
import { ENTRANTS, largestMap, madeUpId, type Site } from "./site.ts";

const OPERATOR = "/monitor/moderation/api";
const TOURNAMENTS = "/api/tournaments";
const LARGEST_MATCH = { players: 4, duration: 600, hunters: 4 };

function plain(route: string): Load {
  return (caller) => Promise.resolve(() => caller.send(route));
}

function asVeteran(routeOf: (veteran: Awaited<ReturnType<Site["veteran"]>>) => string): Load {
  return async (caller, site) => {
    const veteran = await site.veteran();
    return () => caller.send(routeOf(veteran), veteran.key);
  };
}

function withRecords(route: string): Load {
  return async (caller, site) => {
    const key = await site.lastRecordHolder();
    return () => caller.send(route, key);
  };
}

/** The steps ask for each of the last days in turn, so the first ones make the server work out a month's courses. */
function readDaily(pathOf: (date: string) => string): Load {
  return async (caller, site) => {
    const { key } = await site.veteran();
    const dates = await site.dailyTables();
    return (count) => caller.send(`GET /api/daily${pathOf(dates[count % dates.length] ?? "")}`, key);
  };
}

function readTournament(path: string): Load {
  return async (caller, site) => {
    const id = await site.largestTournament();
    return () => caller.send(`GET ${TOURNAMENTS}/${id}${path}`);
  };
}

/** Each step sends an organiser's command to the largest tournament, which then has to be worked out again. */
function organise(commandOf: (count: number) => string, bodyOf?: (count: number) => object): Load {
  return async (caller, site) => {
    const { id, key } = await site.playedTournament(caller);
    return (count) =>
      caller.send(commandOf(count).replace(" ", ` ${TOURNAMENTS}/${id}`), key, bodyOf?.(count));
  };
}

/** Returns the id of one of the largest tournament's games. */
function gameId(count: number): string {
  return `${(count % 63) + 1}-${count % 63}-63.${(count % MOST_GAMES_A_PAIRING) + 1}`;
}

/** Each step makes a tournament of its own, at tables of four, and sends it these commands. */
function withNewTournament(
  { guests = ENTRANTS, format = "round-robin" },
  ...commands: [command: string, body?: object][]
): Load {
  return (caller, site) =>
    Promise.resolve(async () => {
      const { id, key } = await site.openTournament(caller, guests, { seats: 4, format });
      try {
        for (const [command, body] of commands)
          await caller.send(command.replace(" ", ` ${TOURNAMENTS}/${id}`), key, body);
      } finally {
        await site.caller().send(`DELETE ${OPERATOR}/tournaments/${id}`);
      }
    });
}

const enterAndWithdraw: Load = async (caller, site) => {
  const { id } = await site.openTournament(caller, ENTRANTS / 2);
  return async () => {
    const key = newKey();
    await caller.send(`POST ${TOURNAMENTS}/${id}/entrants`, key, { name: "The guest number 1" });
    await caller.send(`DELETE ${TOURNAMENTS}/${id}/entrants/me`, key);
  };
};

/** Each step claims a name, and then goes on with that name's key. */
function withNewName(step: (caller: Caller, key: string, count: number) => Promise<unknown>): Load {
  return (caller) => Promise.resolve(async (count) => step(caller, (await caller.claim()).key, count));
}

function withNewBot(method: string, path: string): Load {
  return withNewName(async (caller, key) => {
    const name = newName();
    await caller.send("POST /api/me/bots", key, { name });
    await caller.send(`${method} /api/me/bots/${encodeURIComponent(name)}${path}`, key);
  });
}

const blockAndUnblock = withNewName(async (caller, key) => {
  const player = madeUpId();
  await caller.send("POST /api/me/blocks", key, { player, name: newName() });
  await caller.send(`DELETE /api/me/blocks/${player}`, key);
});

const postAndUnlist = withNewName(async (caller, key, count) => {
  const { id } = await caller.ask<{ id: string }>("POST /api/maps", key, largestMap(1000 + count));
  await caller.send(`DELETE /api/me/maps/${id}`, key);
});

/** Two named players have a game on the largest map. */
function inGame(step: (caller: Caller, room: string, key: string, rival: string) => Promise<unknown>): Load {
  return async (caller, site, kept) => {
    const { key, map } = await site.veteran();
    const rival = await site.caller().claim();
    const room = await site.caller().enter((sdk) => sdk.create("match", { key, map, players: 2 }));
    kept.push(room, await site.caller().enter((sdk) => sdk.joinById(room.roomId, { key: rival.key })));
    return () => step(caller, room.roomId, key, rival.player);
  };
}

const roomReplay: Load = async (caller, site, kept) => {
  const { map } = await site.veteran();
  const room = await site.caller().enter((sdk) => sdk.create("match", { map, players: 2 }));
  kept.push(room);
  const rival = await site.caller().enter((sdk) => sdk.joinById(room.roomId));
  const game = (): Promise<{ metadata: { phase: string } }> =>
    site.caller().ask(`GET /api/games/${room.roomId}`);
  await until(async () => (await game()).metadata.phase === "running", "the match to start");
  await leave(rival);
  return () => caller.send(`GET /api/replays/${room.roomId}`);
};

const reconnect: Load = async (caller, site) => {
  const { map } = await site.veteran();
  return async () => {
    const room = await caller.enter((sdk) => sdk.create("match", { ...LARGEST_MATCH, map }));
    const token = room.reconnectionToken;
    await room.leave(false);
    await leave(await caller.enter((sdk) => sdk.reconnect(token)));
  };
};

const ROOM_OPTIONS: Record<string, (site: Site) => Promise<object>> = {
  lobby: () => Promise.resolve({}),
  ladder: async (site) => ({ key: (await site.veteran()).key }),
  tournament: async (site) => ({ tournament: await site.largestTournament() }),
  match: async (site) => ({ ...LARGEST_MATCH, name: newName(), map: (await site.veteran()).map }),
  world: async (site) => ({ name: newName(), map: (await site.veteran()).map }),
};

const MATCHMAKING = Object.entries(ROOM_OPTIONS).flatMap(([type, optionsOf]) =>
  (["create", "join", "joinOrCreate"] as const).map((method): [string, Load] => [
    `POST /matchmake/${method}/${type}`,
    async (caller, site, kept) => {
      const options = await optionsOf(site);
      if (method === "join") kept.push(await site.caller().enter((sdk) => sdk.create(type, options)));
      return async () => leave(await caller.enter((sdk) => sdk[method](type, options)));
    },
  ]),
);

/** Holds a load for each route of the server, with the largest input that the route accepts. */
export const LOADS: Readonly<Record<string, Load>> = {
  "GET /healthz": plain("GET /healthz"),
  "GET /readyz": plain("GET /readyz"),
  "GET /metrics": (caller) => Promise.resolve(() => caller.send("GET /metrics", PASSWORD)),
  "GET /api/invite": plain("GET /api/invite"),
  "GET /api/features": plain("GET /api/features"),

  ...Object.fromEntries(MATCHMAKING),
  "POST /matchmake/joinById/:id": inGame(async (caller, room) =>
    leave(await caller.enter((sdk) => sdk.joinById(room, { watch: true, name: newName() }))),
  ),
  "POST /matchmake/reconnect/:id": reconnect,
  "GET /api/games/:id": inGame((caller, room, key) => caller.send(`GET /api/games/${room}`, key)),
  "GET /api/replays/:id": roomReplay,
  "POST /api/reports": inGame((caller, room, key, player) =>
    caller.send("POST /api/reports", key, { room, player }),
  ),

  "POST /api/maps": (caller) =>
    Promise.resolve((count) => caller.send("POST /api/maps", "", largestMap(2000 + count))),
  "GET /api/maps/:id": asVeteran(({ map }) => `GET /api/maps/${map}`),
  "GET /api/me/maps": asVeteran(() => "GET /api/me/maps"),
  "DELETE /api/me/maps/:id": postAndUnlist,

  "GET /api/records": withRecords("GET /api/records"),
  "GET /api/me/records": withRecords("GET /api/me/records"),

  "GET /api/me": asVeteran(() => "GET /api/me"),
  "PUT /api/me": (caller) => Promise.resolve(() => caller.claim()),
  "DELETE /api/me": withNewName((caller, key) => caller.send("DELETE /api/me", key)),
  "PUT /api/me/key": withNewName((caller, key) => caller.send("PUT /api/me/key", key, { key: newKey() })),
  "PUT /api/me/recovery-code": withNewName((caller, key) => caller.send("PUT /api/me/recovery-code", key)),
  "POST /api/recovery": withNewName(async (caller, key) =>
    caller.send("POST /api/recovery", "", await caller.ask<object>("PUT /api/me/recovery-code", key)),
  ),
  "POST /api/me/guests": withNewName((caller, key) =>
    caller.send("POST /api/me/guests", key, { key: newKey() }),
  ),
  "GET /api/cookie": plain("GET /api/cookie"),
  "PUT /api/cookie": asVeteran(() => "PUT /api/cookie"),
  "DELETE /api/cookie": plain("DELETE /api/cookie"),
  "GET /api/me/export": asVeteran(() => "GET /api/me/export"),
  "POST /api/me/bots": withNewName((caller, key) =>
    caller.send("POST /api/me/bots", key, { name: newName() }),
  ),
  "PUT /api/me/bots/:name/key": withNewBot("PUT", "/key"),
  "DELETE /api/me/bots/:name/key": withNewBot("DELETE", "/key"),
  "DELETE /api/me/bots/:name": withNewBot("DELETE", ""),
  "POST /api/me/blocks": blockAndUnblock,
  "DELETE /api/me/blocks/:player": blockAndUnblock,

  "GET /api/matches": asVeteran(() => "GET /api/matches"),
  "GET /api/matches/:id": asVeteran(({ match }) => `GET /api/matches/${match}`),
  "GET /api/matches/:id/replay": asVeteran(({ match }) => `GET /api/matches/${match}/replay`),
  "GET /api/daily": readDaily(() => ""),
  "GET /api/daily/days": readDaily(() => "/days"),
  "GET /api/daily/:date": readDaily((date) => `/${date}`),
  "GET /api/daily/:date/ghosts": readDaily((date) => `/${date}/ghosts`),
  "GET /api/daily/:date/par": readDaily((date) => `/${date}/par`),
  "GET /api/ladder": plain("GET /api/ladder"),
  "GET /api/players/:name": asVeteran(({ name }) => `GET /api/players/${encodeURIComponent(name)}`),

  "GET /api/tournaments": asVeteran(() => `GET ${TOURNAMENTS}`),
  "POST /api/tournaments": async (caller, site) => {
    const { map } = await site.veteran();
    const request = { name: newName(), seats: 4, games: MOST_GAMES_A_PAIRING, map };
    return async () => caller.send(`POST ${TOURNAMENTS}`, (await caller.claim()).key, request);
  },
  "GET /api/tournaments/:id": readTournament(""),
  "GET /api/tournaments/:id/games": readTournament("/games"),
  "GET /api/tournaments/:id/tournament.json": readTournament("/tournament.json"),
  "GET /api/tournaments/:id/standings.csv": readTournament("/standings.csv"),
  "GET /api/tournaments/:id/games.csv": readTournament("/games.csv"),
  "POST /api/tournaments/:id/entrants": enterAndWithdraw,
  "DELETE /api/tournaments/:id/entrants/me": enterAndWithdraw,
  "POST /api/tournaments/:id/start": withNewTournament({}, ["POST /start"]),
  "POST /api/tournaments/:id/finish": withNewTournament({}, ["POST /start"], ["POST /finish"]),
  "POST /api/tournaments/:id/bots": withNewTournament({ guests: ENTRANTS - 1 }, [
    "POST /bots",
    { level: "champion" },
  ]),
  "DELETE /api/tournaments/:id": withNewTournament({}, ["DELETE "]),
  "POST /api/tournaments/:id/pause": organise(() => "POST /pause"),
  "POST /api/tournaments/:id/resume": organise((count) => (count % 2 ? "POST /pause" : "POST /resume")),
  "POST /api/tournaments/:id/open-entry": withNewTournament(
    { format: "swiss" },
    ["POST /start"],
    ["POST /open-entry"],
  ),
  "POST /api/tournaments/:id/close-entry": organise(() => "POST /close-entry"),
  "POST /api/tournaments/:id/games/:game/repeat": organise((count) => `POST /games/${gameId(count)}/repeat`),
  "POST /api/tournaments/:id/games/:game/correct": organise(
    (count) => `POST /games/${gameId(count)}/correct`,
    (count) => ({ scores: [count % MOST_SCORE, null], reason: "A reason".padEnd(MAX_REASON_LENGTH, "!") }),
  ),
  "DELETE /api/tournaments/:id/entrants/:entrant": organise(
    (count) => `DELETE /entrants/e${count % ENTRANTS}`,
  ),

  ...CLASS_LOADS,

  "GET /monitor/moderation": plain("GET /monitor/moderation"),
  [`GET ${OPERATOR}`]: plain(`GET ${OPERATOR}`),
  [`POST ${OPERATOR}/acts`]: (caller) =>
    Promise.resolve(() =>
      caller.send(`POST ${OPERATOR}/acts`, "", { kind: "ban", player: madeUpId(), minutes: 1 }),
    ),
  [`DELETE ${OPERATOR}/acts/:id`]: plain(`DELETE ${OPERATOR}/acts/none`),
  [`DELETE ${OPERATOR}/reports/:id`]: plain(`DELETE ${OPERATOR}/reports/none`),
  [`DELETE ${OPERATOR}/maps/:id`]: plain(`DELETE ${OPERATOR}/maps/${"0".repeat(24)}`),
  [`DELETE ${OPERATOR}/tournaments/:id`]: withNewTournament({}),
};
