import type { MatchSession } from "@zmeika/client";
import type { Navigation } from "../../app/navigation.ts";
import { useLoaded } from "../../app/use-loaded.ts";
import { ADD_ONS } from "../add-ons.ts";
import type { AddOn } from "./add-on.ts";

const NONE: readonly AddOn[] = [];

/** The match waits for no add-on, and is played without one that does not load. */
export function useAddOns(session: MatchSession, navigation: Navigation): readonly AddOn[] {
  const wanted = ADD_ONS.filter(({ isFor }) => isFor(session));
  const { value = NONE } = useLoaded(async () => {
    // The task that builds the match's screen is the page's longest, so fetching starts in the next one.
    await new Promise((resolve) => setTimeout(resolve));
    const modules = await Promise.all(wanted.map(({ load }) => load().catch(() => null)));
    return modules.flatMap((module) => module?.createAddOn(session, navigation) ?? []);
  }, [session, ...ADD_ONS.map((entry) => wanted.includes(entry))]);
  return value;
}
