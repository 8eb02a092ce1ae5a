export * from "./messages.ts";
export * from "./read-world.ts";
export { WorldState } from "./schema.ts";
export * from "./snapshot.ts";
export * from "./write-world.ts";
