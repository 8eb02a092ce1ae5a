export * from "./chromium.ts";
export * from "./contrast.ts";
export * from "./display.ts";
export * from "./meter.ts";
export * from "./webkit.ts";
