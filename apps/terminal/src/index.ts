export { describeMap, drawStartPositions } from "./maps/describe-map.ts";
export { playOffline } from "./offline/play-offline.ts";
export { playOnline } from "./online/play-online.ts";
export { playReplay } from "./replay/play-replay.ts";
