import { ownName } from "../../app/joining.ts";
import type { Navigation } from "../../app/navigation.ts";

/** `offersClassic` says whether the server allows it. */
export function playClassic(navigation: Navigation): void {
  navigation.enter((server) => server.create("match", { ...ownName(), classic: true }));
}
