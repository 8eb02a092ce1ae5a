import { textOf } from "@zmeika/runner";
import type { Boot, Request, Tenancy } from "../messages.ts";
import type { Interpreter, Outside } from "./interpreter.ts";
import { Tenant } from "./tenant.ts";

type Start = (files: ArrayBuffer[], outside: Outside) => Promise<Interpreter>;

/** Starts an interpreter from the files that arrive on the page's port, and lets one bot after another use it. */
export function serve(page: MessagePort, start: Start): void {
  let tenant: Tenant | undefined;
  let port: MessagePort | null = null;
  let work = Promise.resolve();
  const outside: Outside = {
    print: (text) => tenant?.print(text),
    isOverdue: () => tenant?.isOverdue() ?? false,
  };

  async function change(interpreter: Interpreter, next: Tenancy): Promise<void> {
    if (port) port.onmessage = null;
    port?.close();
    port = next;
    // Loading is asynchronous, and must not end after the bot has been forgotten.
    await work;
    if (!next) {
      page.postMessage(interpreter.forget());
      return;
    }
    const current = (tenant = new Tenant(interpreter, (reply) => next.postMessage(reply)));
    next.onmessage = ({ data }: MessageEvent<Request>) => void (work = current.answer(data));
  }

  page.onmessage = async ({ data: { files } }: MessageEvent<Boot>) => {
    try {
      const interpreter = await start(await Promise.all(files.map((file) => file.arrayBuffer())), outside);
      page.onmessage = ({ data }: MessageEvent<Tenancy>) => void change(interpreter, data);
      page.postMessage(null);
    } catch (error) {
      page.postMessage(textOf(error));
    }
  };
}
