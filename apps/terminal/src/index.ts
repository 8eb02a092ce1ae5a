export { describeMap } from "./describe-map.ts";
export { playOffline } from "./play-offline.ts";
export { playReplay } from "./play-replay.ts";
