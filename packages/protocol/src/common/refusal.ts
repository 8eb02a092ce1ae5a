/** Why the server said no. The numbers are the HTTP statuses of the matchmaking answers. */
export const REFUSALS = {
  invalid: 400,
  forbidden: 403,
  gone: 404,
  full: 409,
  taken: 422,
  started: 423,
  limit: 429,
  unavailable: 503,
} as const;
export type RefusalReason = keyof typeof REFUSALS;

/** The SDK passes on only a status and a message, so a client that translates knows these by their words. */
export const BUDGET_REFUSALS = {
  share: "One address may use only a share of this server's time.",
  shareForLess:
    "One address may use only a share of this server's time. A lower speed or fewer hunters take less.",
  spent: "This server has no time left for another game.",
  spentForLess: "This server has no time left for such a game. A lower speed or fewer hunters take less.",
} as const;

/** A refusal as it travels. */
export interface RefusalData {
  readonly reason: RefusalReason;
  readonly message: string;
  /** In a room, the type of the message that it answers. */
  readonly request?: string | undefined;
  /** The text of a refused chat message, for its writer to have back. */
  readonly text?: string | undefined;
}

export class Refusal extends Error implements RefusalData {
  override readonly name = "Refusal";
  readonly reason: RefusalReason;
  readonly code: number;
  readonly request: string | undefined;
  readonly text: string | undefined;

  constructor(
    reason: RefusalReason,
    message: string,
    { request, text }: Pick<RefusalData, "request" | "text"> = {},
  ) {
    super(message);
    this.reason = reason;
    this.request = request;
    this.text = text;
    this.code = REFUSALS[reason];
  }

  toJSON(): RefusalData {
    return { reason: this.reason, message: this.message };
  }
}

/** WebSocket close codes, beside Colyseus's own. */
export const CLOSE_CODES = {
  roomFault: 4100,
  badFrame: 4101,
  idle: 4102,
  flood: 4103,
  removed: 4104,
} as const;
