import type { GameInfo, ListedRoom } from "@zmeika/protocol";
import { Router } from "express";
import { bearerOf } from "../net/bearer.ts";
import { askRoom, findGame } from "./find-room.ts";

/** What a client may know of a game before it enters. The id is all that a private game asks for. */
export function gameRoutes(): Router {
  return Router().get("/games/:id", async (request, response) => {
    const player = bearerOf(request);
    const { roomId, name, metadata } = (await findGame(request.params.id)) as unknown as ListedRoom;
    const seatWaits = player !== undefined && (await askRoom<boolean>(roomId, "keepsSeatFor", player));
    response.json({ roomId, name, metadata, seatWaits } satisfies GameInfo);
  });
}
