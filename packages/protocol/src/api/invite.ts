/** The reply to `GET /api/invite`. Only a direct request from the server's own computer is told anything. */
export interface InviteInfo {
  /** Where other devices reach the server, best first. */
  readonly networkOrigins: readonly string[];
  /** The request came through a proxy or from elsewhere, so how the server listens is not the asker's affair. */
  readonly isRemote: boolean;
  /** What to type for `zmeika` where the server was started. */
  readonly command: string;
}
