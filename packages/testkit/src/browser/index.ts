export * from "./chromium.ts";
export * from "./contrast.ts";
export * from "./meter.ts";
