import { WORLD_ROOM, worldOptionsShape } from "@zmeika/protocol";
import { findOrCreate } from "../../rooms/find-room.ts";
import { checkOptions } from "../../rooms/join-options.ts";
import type { ServerMode } from "../../rooms/mode.ts";
import { admitToWorld } from "./admission.ts";
import { WorldRoom } from "./world-room.ts";

export const worldMode: ServerMode = {
  room: WorldRoom,
  monitorColumns: ["world", "map", "seats"],
  admit: (options) => ({ name: checkOptions(worldOptionsShape, options).name ?? "", watch: false }),
  search: async ({ method, options, address }, { maps }) =>
    findOrCreate(method, WORLD_ROOM, { ...(await admitToWorld(method, options, maps)), address }),
};
