export { enteredBy, unpackCell } from "./body-code.ts";
export * from "./game.ts";
export * from "./messages.ts";
export * from "./names.ts";
export * from "./read-state.ts";
export { MatchState } from "./schema.ts";
export * from "./text.ts";
export * from "./write-state.ts";
export * from "./loopback.ts";
