import { GameServer, invitedRoom, idInEntryCode } from "@zmeika/client";
import pTimeout from "p-timeout";
import { runScreen } from "../screen.ts";
import { playClassic, quickMatch, showDaily } from "./match/match-mode.ts";
import { OnlineApp, type OnlineOptions } from "./online-app.ts";

/** Quitting waits at most this long for a server that has stopped answering. */
const GOODBYE_MS = 1500;

/** Resolves once the user has quit and the terminal is restored. */
export async function playOnline(options: OnlineOptions): Promise<void> {
  const { daily } = options;
  const linked = invitedRoom(options.server);
  const map = options.map ?? (linked?.screen === "map" ? linked.id : undefined);
  const tournament = options.tournament ?? (linked?.screen === "tournament" ? linked.id : undefined);
  const room = options.room ?? linked?.id;
  const server = new GameServer(options.server, { key: options.key });
  let close = (): Promise<void> => Promise.resolve();
  try {
    await runScreen((quit) => {
      const app = new OnlineApp(server, options, quit);
      close = () => app.close();
      if (options.classic) playClassic(app);
      else if (daily !== undefined) showDaily(app, daily === true ? undefined : daily).play();
      else if (map !== undefined) app.enter(() => server.playOnMap(map, app.identity));
      else if (tournament !== undefined && options.room === undefined) app.attend(idInEntryCode(tournament));
      else if (room !== undefined) app.enter(() => server.enter(room, app.identity));
      else if (options.quickMatch) quickMatch(app);
      return app;
    });
  } finally {
    await pTimeout(close(), { milliseconds: GOODBYE_MS, message: false });
  }
}
