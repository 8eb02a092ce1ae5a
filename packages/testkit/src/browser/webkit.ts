import { temporaryFolder } from "../processes.ts";
import { daemon, freePort } from "../programs.ts";
import { until } from "../until.ts";

export interface WebKit {
  open(url: string): Promise<unknown>;
  /** Returns the value of a script's expression, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  /** `click` and `type` also wait for their element. */
  waitFor(selector: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  type(selector: string, text: string): Promise<unknown>;
  close(): Promise<void>;
}

/** WebDriver writes these keys as characters. */
export const KEYS = { enter: "\ue007", up: "\ue013" } as const;

/** Starts Debian's WebKit, which is Safari's engine. Playwright and Puppeteer cannot drive it, so this speaks WebDriver. */
export async function launchWebKit(display: string): Promise<WebKit> {
  const port = await freePort();
  const home = temporaryFolder();
  const driver = daemon("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], port, {
    env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, DISPLAY: display, LANG: "C.UTF-8" },
  });
  const ask = async (method: string, path: string, body: object = {}): Promise<unknown> => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await driver.start();
  const capabilities = { alwaysMatch: { timeouts: { script: 120_000 } } };
  const { sessionId } = (await ask("POST", "/session", { capabilities }).catch(async (error: unknown) => {
    await driver.stop();
    throw error;
  })) as { sessionId: string };
  const send = (path: string, body?: object): Promise<unknown> =>
    ask("POST", `/session/${sessionId}${path}`, body);
  const find = async (value: string): Promise<string> => {
    const element = await until(
      async () => ((await send("/elements", { using: "css selector", value })) as object[])[0],
      value,
    );
    return `/element/${Object.values(element).join()}`;
  };
  return {
    open: (url) => send("/url", { url }),
    evaluate: (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] }),
    waitFor: find,
    click: async (selector) => send(`${await find(selector)}/click`),
    type: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    async close() {
      await ask("DELETE", `/session/${sessionId}`).finally(driver.stop);
    },
  };
}
