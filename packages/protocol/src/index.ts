export * from "./common/cell-code.ts";
export * from "./common/loopback.ts";
export * from "./common/messages.ts";
export * from "./common/refusal.ts";
export * from "./common/text.ts";
export * from "./lobby/messages.ts";
export * from "./match/index.ts";
export * from "./world/index.ts";
