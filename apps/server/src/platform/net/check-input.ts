import { plainText, Refusal, type RefusalData, type RefusalParams, type Why } from "@zmeika/protocol";
import type { z } from "zod";

/** Returns checked data, or throws a `Refusal`. Its cause is the first problem, and its message lists them all. */
export function checkInput<Data>(shape: z.ZodType<Data>, input: unknown): Data {
  const { data, error } = shape.safeParse(input);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => [...path, message].join(": "));
  const [why, params] = error.issues[0] ? causeOf(error.issues[0]) : ["unknown" as const, {}];
  throw new Refusal({ reason: "invalid", why, params, message: shortened(problems.join("; ")) });
}

function causeOf(issue: z.core.$ZodIssue): [Why, RefusalParams] {
  const field = shortened(issue.path.join(".")) || "the request";
  const isText = "origin" in issue && issue.origin === "string";
  if (issue.code === "too_big")
    return [isText ? "textTooLong" : "numberTooLarge", { field, most: Number(issue.maximum) }];
  if (issue.code === "too_small")
    return [isText ? "textTooShort" : "numberTooSmall", { field, least: Number(issue.minimum) }];
  if (issue.code === "invalid_value") return ["notAChoice", { field, choices: issue.values.join(", ") }];
  if (issue.code === "unrecognized_keys") return ["unknownField", { field: shortened(issue.keys[0] ?? "") }];
  // `failsWith` puts the cause there.
  const given = (issue.code === "custom" ? issue.params : undefined) as
    Pick<RefusalData, "why" | "params"> | undefined;
  return [given?.why ?? "badField", { field, ...given?.params }];
}

function shortened(text: string): string {
  return plainText(text).slice(0, 200);
}
