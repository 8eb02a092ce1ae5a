export { describeMap } from "./describe-map.ts";
export { playOffline } from "./play-offline.ts";
export { playOnline } from "./play-online.ts";
export { playReplay } from "./play-replay.ts";
