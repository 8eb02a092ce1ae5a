import { type GameInfo, isKey, KEY_RULE, type ListedRoom, Refusal } from "@zmeika/protocol";
import { type Request, Router } from "express";
import { playerIdOf } from "../players/player.ts";
import { askRoom, findGame } from "./find-room.ts";

/** What a client may know of a game before it enters. The id is all that a private game asks for. */
export function gameRoutes(): Router {
  return Router().get("/api/games/:id", async (request, response) => {
    const key = keyOf(request);
    const { roomId, name, metadata } = (await findGame(request.params.id)) as unknown as ListedRoom;
    const seatWaits = key !== undefined && (await askRoom<boolean>(roomId, "keepsSeatFor", playerIdOf(key)));
    response.set("Cache-Control", "no-store").json({ roomId, name, metadata, seatWaits } satisfies GameInfo);
  });
}

function keyOf({ headers: { authorization = "" } }: Request): string | undefined {
  const [, key] = /^Bearer +(.*)$/i.exec(authorization) ?? [];
  if (key === undefined || isKey(key)) return key;
  throw new Refusal("invalid", `A key is ${KEY_RULE}.`);
}
