import { batched, isAmong } from "../store/look-up.ts";
import type { Holder } from "./checkpoint-store.ts";

export const holderOfGame = batched<string, Holder | null | undefined>(async (db, roomIds) => {
  const rows = await db
    .selectFrom("checkpoints")
    .leftJoin("leases", "leases.lease", "checkpoints.lease")
    .select(["room", "leases.lease", "process"])
    .where(isAmong(db, "room", roomIds))
    .where("head", "<>", "")
    .execute();
  const holders = new Map(
    rows.map(({ room, lease, process }) => [room, lease && process ? { lease, processId: process } : null]),
  );
  return roomIds.map((roomId) => holders.get(roomId));
});
