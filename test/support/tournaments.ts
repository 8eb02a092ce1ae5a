import { matchMaker } from "@colyseus/core";
import { easy, viewOf } from "@zmeika/brains";
import type { GameServer, MatchSession, Tournament } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { COUNTDOWN_MS, TICK_MS, type useServer } from "./test-server.ts";

type Server = ReturnType<typeof useServer>;

/** Enters, and takes each seat until its result. It does not steer. */
export async function attend(
  player: GameServer,
  id: string,
  entry: { name?: string; bot?: boolean } = {},
  onSeat: (session: MatchSession) => unknown = () => {},
) {
  await player.tournaments.enter(id, entry);
  const followed = player.followTournament(id);
  const stopping = new AbortController();
  const sessions: MatchSession[] = [];
  const done = (async () => {
    for (
      let session: MatchSession;
      (session = await followed.nextSeat(stopping.signal));
      await session.leave()
    ) {
      sessions.push(session);
      await onSeat(session);
      await new Promise((resolve) => {
        const check = () =>
          (session.result ||
            !["connected", "reconnecting"].includes(session.connection) ||
            stopping.signal.aborted) &&
          resolve(null);
        session.on("result", check);
        session.on("connection", check);
        stopping.signal.onabort = check;
        check();
      });
    }
    return followed.tournament;
  })().finally(() => followed.close());
  return { sessions, done, stop: () => (stopping.abort(), done) };
}

/** Moves a tournament on a server whose clock the test moves. */
export function conduct(server: Server, id: string) {
  // Without a request for each look, which would use up the address's.
  const followed = server.client.followTournament(id);
  const now = () => until(() => followed.tournament);
  const unfinished = async () =>
    (await matchMaker.query({ name: "match" })).filter(({ metadata }) => metadata?.phase !== "finished");

  /** Ends the break, and gives the tournament once its games are called or it is finished. */
  const call = (): Promise<Tournament> =>
    until(async () => {
      const tournament = await now();
      if (tournament.phase === "finished" || tournament.playing.length > 0) return tournament;
      if ((await unfinished()).length === 0) server.clock.advance(1000);
    });

  /** Waits for all but those with these names. */
  const seat = async (absent: string[] = []) => {
    const tournament = await call();
    for (const { room } of tournament.playing)
      await until(
        () => !server.room(room) || server.gameIn(room).kept.every(({ name }) => absent.includes(name)),
        `the seats of ${room}`,
      );
    return tournament;
  };

  /** Plays the called games to their end. Unless they are to be drawn, it steers for those who are connected. */
  const play = async ({ playing }: Tournament, steers = true) => {
    const going = () =>
      playing.map(({ room }) => server.room(room)).filter((room) => room && room.state.phase !== "finished");
    while (going().length > 0) {
      for (const room of steers ? going() : []) {
        const { match, players, phase } = room["authority"].game;
        for (const { seat, occupant } of phase === "running" ? players : [])
          if (match.snakes[seat].body.length > 0)
            room["authority"].turn(occupant, { direction: easy(viewOf(match, seat)) });
      }
      server.clock.advance(going().some((room) => room.state.phase === "running") ? TICK_MS : COUNTDOWN_MS);
    }
    await until(
      async () => !(await now()).playing.some(({ room }) => playing.some((game) => game.room === room)),
    );
  };

  return {
    now,
    call,
    seat,
    play,
    close: () => followed.close(),
    async playOut(absent: string[] = [], steers = true) {
      for (let tournament; (tournament = await seat(absent)).phase !== "finished";)
        await play(tournament, steers);
      return now();
    },
  };
}
