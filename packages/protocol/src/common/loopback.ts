/** Whether a host name or address can only mean this computer. */
export function isLoopbackHost(host: string): boolean {
  return /^((.+\.)?localhost|(::ffff:)?127(\.\d+){3}|0\.0\.0\.0|\[?::1\]?)$/i.test(host);
}
