/** The reply to `GET /api/invite`. Only a direct request from the server's own computer gets the details. */
export interface InviteInfo {
  /** Other devices reach the server at these origins. The best comes first. */
  readonly networkOrigins: readonly string[];
  /** The request came through a proxy or from another computer, so the reply has no details. */
  readonly isRemote: boolean;
  /** This command runs `zmeika` in the folder where the server was started. */
  readonly command: string;
}

/** Returns whether a host name or address can only mean this computer. */
export function isLoopbackHost(host: string): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?)$/i.test(host);
}
