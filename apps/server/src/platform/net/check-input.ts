import {
  failsWith,
  plainText,
  Refusal,
  type RefusalData,
  refusalFor,
  type RefusalParams,
  type Why,
  type WhyWith,
} from "@zmeika/protocol";
import * as z from "zod";

/**
 * Returns checked data, or throws a `Refusal` whose cause is the first problem and whose message lists all
 * problems.
 */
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
  // `failsWith` puts the cause into the issue's params.
  const given = (issue.code === "custom" ? issue.params : undefined) as
    | Pick<RefusalData, "why" | "params">
    | undefined;
  return [given?.why ?? "badField", { field, ...given?.params }];
}

function shortened(text: string): string {
  return plainText(text).slice(0, 200);
}

/** Returns a checked message, or throws the one refusal that describes a good message of this type. */
export function checkMessage<Data>(shape: z.ZodType<Data>, message: unknown, why: WhyWith<never>): Data {
  const { data, error } = shape.safeParse(message);
  if (error) throw refusalFor(why);
  return data;
}

/** The shape of a name or another single line, which is cleaned before it is measured. */
export function lineShape(most: number): z.ZodType<string> {
  return z.string().transform(plainText).pipe(z.string().min(1).max(most));
}

/** The shape of the `next` that a page of a list gives, and that the request for the following page sends back. */
export function cursorShape(pattern: RegExp): z.ZodString {
  return z
    .string()
    .refine((text) => pattern.test(text), failsWith("badCursor", "give it as the last page did"));
}
