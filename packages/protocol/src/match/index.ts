export { enteredBy } from "./body-code.ts";
export * from "./messages.ts";
export * from "./read-state.ts";
export { MatchState } from "./schema.ts";
export * from "./snapshot.ts";
export * from "./stored.ts";
export * from "./write-state.ts";
