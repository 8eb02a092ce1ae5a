// The browser, the local server and the staged games have their own entry points, because they are slow to load.
export * from "./delaying-proxy.ts";
export * from "./hand-clock.ts";
export * from "./processes.ts";
export * from "./programs.ts";
export * from "./report.ts";
export * from "./route-list.ts";
export * from "./services/nginx.ts";
export * from "./services/postgres.ts";
export * from "./services/redis.ts";
export * from "./statistics.ts";
export * from "./steer.ts";
export * from "./terminal.ts";
export * from "./until.ts";
