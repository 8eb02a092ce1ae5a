const SCHEMES: Readonly<Record<string, string>> = { http: "http", ws: "http", https: "https", wss: "https" };

export class AddressError extends Error {
  override readonly name = "AddressError";
}

/** The origin of a server's page, from `http(s)://`, `ws(s)://` or a bare `host:port`. */
export function serverOrigin(address: string): string {
  const [, scheme = "http", rest = ""] = /^(?:([a-z]+):\/\/)?(.*)$/is.exec(address.trim()) ?? [];
  const web = SCHEMES[scheme.toLowerCase()];
  try {
    if (web) return new URL(`${web}://${rest}`).origin;
  } catch {
    // The same message serves for a bad scheme and a bad host.
  }
  throw new AddressError("A server address looks like host:2567, http://host:2567 or wss://host.");
}

/** The game that an invite's link leads to, if the address is one. */
export function invitedRoom(address: string): { readonly screen: string; readonly id: string } | null {
  const [, screen, id] = /#\/(\w+)\/([\w-]+)/.exec(address) ?? [];
  return screen && id ? { screen, id } : null;
}

/** It carries a player to another device. A browser sends no fragment, and no game's id looks like this one. */
export function keyLink(origin: string, key: string): string {
  return `${origin}/#/key=${key}`;
}

export function keyInLink(address: string): string | null {
  return /#\/key=([\w-]*)/.exec(address)?.[1] ?? null;
}
