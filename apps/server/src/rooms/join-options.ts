import { plainText, Refusal } from "@zmeika/protocol";
import type { z } from "zod";

export function checkOptions<Options>(shape: z.ZodType<Options>, options: unknown): Options {
  const { data, error } = shape.safeParse(options);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
  throw new Refusal("invalid", plainText(problems.join("; ")).slice(0, 200));
}
