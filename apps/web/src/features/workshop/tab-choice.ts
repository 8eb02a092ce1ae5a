import { signal } from "@preact/signals";

export type Tab = "details" | "game" | "lessons" | "class" | "live";

/** A TabChoice decides which of the workshop's tabs is open. */
export class TabChoice {
  readonly tab = signal<Tab>("lessons");
  /** A narrow screen shows the code in place of the tab. */
  readonly showsCode = signal(true);
  /** A lesson's game takes the place of the chosen terms while its tab is the last of the two that was open. */
  readonly followsLesson = signal(true);

  constructor(first: Tab) {
    this.show(first);
    // A pupil who follows a class's link must see the class.
    if (first !== "class") this.show("code");
  }

  show(chosen: Tab | "code"): void {
    this.showsCode.value = chosen === "code";
    if (chosen !== "code") this.tab.value = chosen;
    if (chosen === "game" || chosen === "lessons") this.followsLesson.value = chosen === "lessons";
  }

  /** A lesson stays open beside its game, if there is room for both. */
  showGame(isNarrow: boolean): void {
    this.show(this.tab.peek() === "lessons" && !isNarrow ? "lessons" : "details");
  }
}
