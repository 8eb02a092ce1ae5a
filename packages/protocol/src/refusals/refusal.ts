import { plainText } from "../common/text.ts";
import { CAUSES, type RefusalReason, REFUSALS, type Why } from "./causes.ts";

export type RefusalParams = Readonly<Record<string, string | number>>;

type Placeholders<Text> = Text extends `${string}{{${infer Name}}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : never;
type ParamNames<Cause extends Why> = Placeholders<(typeof CAUSES)[Cause][1]>;

/** The causes whose sentences need exactly these params. */
export type WhyWith<Names extends string> = {
  [Cause in Why]: [ParamNames<Cause>, Names] extends [Names, ParamNames<Cause>] ? Cause : never;
}[Why];

type CauseAndParams =
  | [why: WhyWith<never>, params?: RefusalParams]
  | [why: WhyWith<"most">, params: RefusalParams & { most: number }]
  | [why: WhyWith<"until">, params: { until: string }]
  | { [Cause in Why]: [why: Cause, params: RefusalParams & Record<ParamNames<Cause>, string | number>] }[Why];

/** RefusalData is a refusal as it is sent to a client. */
export interface RefusalData {
  readonly reason: RefusalReason;
  readonly why: Why;
  readonly params: RefusalParams;
  /** The message is an English sentence for people. Programs should read `why` instead. */
  readonly message: string;
  /** In a room, this is the type of the message that was refused. */
  readonly request?: string | undefined;
  /** This is the text of a refused chat message, so that the client can give it back to its writer. */
  readonly text?: string | undefined;
}

/** A refusal with this `request` tells a player why the operator is about to remove them. */
export const PARTING = "stay";

export class Refusal extends Error implements RefusalData {
  override readonly name = "Refusal";
  readonly reason: RefusalReason;
  readonly why: Why;
  readonly params: RefusalParams;
  /** The HTTP status. */
  readonly code: number;
  readonly request: string | undefined;
  readonly text: string | undefined;

  /** The data may come from any server, so a cause that this release does not know becomes `unknown`. */
  constructor({ reason, why, params, message, request, text }: RefusalData) {
    super(plainText(message));
    this.reason = reason;
    this.why = Object.hasOwn(CAUSES, why) ? why : "unknown";
    this.params = plainParams(params);
    this.request = request;
    this.text = text;
    const [, , status]: readonly [string, string, number?] = CAUSES[this.why];
    this.code = status ?? REFUSALS[reason];
  }

  /**
   * Returns the cause in plain English. For an invalid request, it says what to do, while `message` only lists the
   * fields.
   */
  get sentence(): string {
    return this.why === "unknown" ? this.message : sentenceOf(this.why, this.params);
  }

  /** Returns the same refusal with another message. */
  worded(message: string): Refusal {
    return new Refusal({ ...this.toJSON(), message });
  }

  toJSON(): RefusalData {
    return { reason: this.reason, why: this.why, params: this.params, message: this.message };
  }
}

export function refusalFor(...[why, params = {}]: CauseAndParams): Refusal {
  return new Refusal({ reason: CAUSES[why][0], why, params, message: sentenceOf(why, params) });
}

function sentenceOf(why: Why, params: RefusalParams): string {
  return CAUSES[why][1].replace(/\{\{(\w+)\}\}/g, (_, name: string) => {
    const value = String(params[name] ?? "");
    return name === "until" ? `${value.slice(0, 16).replace("T", " ")} UTC` : value;
  });
}

function plainParams(params: RefusalParams | undefined): RefusalParams {
  return Object.fromEntries(
    Object.entries(params ?? {}).map(([name, value]: [string, unknown]) => [
      name,
      typeof value === "number" ? value : plainText(String(value)),
    ]),
  );
}
