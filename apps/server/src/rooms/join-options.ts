import { plainText, Refusal } from "@zmeika/protocol";
import type { GameMap } from "@zmeika/rules";
import type { z } from "zod";

export function checkOptions<Options>(shape: z.ZodType<Options>, options: unknown): Options {
  const { data, error } = shape.safeParse(options);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
  throw new Refusal("invalid", plainText(problems.join("; ")).slice(0, 200));
}

export function mapNamed(maps: readonly GameMap[], name: string): GameMap {
  const map = maps.find((each) => each.name === name);
  if (map) return map;
  throw new Refusal("invalid", `map must be one of ${maps.map((each) => each.name).join(", ")}`);
}
