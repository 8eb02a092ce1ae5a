// The benchmarks share this code with the arena.
export { SHORT_LENGTH } from "@zmeika/runner";
export { inOrder } from "./offline/pool.ts";
export { SequentialTest } from "./arena/sequential-test.ts";
