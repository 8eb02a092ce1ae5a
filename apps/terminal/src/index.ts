export { describeMap } from "./describe-map.ts";
