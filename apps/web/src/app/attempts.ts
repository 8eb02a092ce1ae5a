import { signal } from "@preact/signals";
import { type Notice, noticeOf } from "./notice.ts";

/** Tracks the request that the player is waiting for, and the notice to show. Only one request runs at a time. */
export class Attempts {
  readonly busy = signal(false);
  readonly notice = signal<Notice | null>(null);
  #current = new AbortController();

  /** A failure becomes a notice. `act` is told through its signal if the player has gone elsewhere. */
  run(act: (signal: AbortSignal) => Promise<void>, explain: (error: unknown) => Notice = noticeOf): void {
    if (this.busy.value) return;
    const { signal } = this.#current;
    const settle = (notice: Notice | null): void => {
      if (signal.aborted) return;
      this.notice.value = notice;
      this.busy.value = false;
    };
    this.busy.value = true;
    this.notice.value = null;
    act(signal).then(
      () => settle(this.notice.value),
      (error: unknown) => settle(explain(error)),
    );
  }

  /** Abandons the running request. */
  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
    this.busy.value = false;
  }

  tell(notice: Notice | null): void {
    this.notice.value = notice;
  }
}
