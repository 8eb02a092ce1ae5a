import assert from "node:assert/strict";
import { join } from "node:path";
import { useFolders } from "../../../test/support/folders.ts";
import { replyIn } from "../src/drivers/module/module-messages.ts";
import { withoutSecrets } from "../src/drivers/process/environment.ts";
import { chooseSandbox } from "../src/sandbox/choose-sandbox.ts";
import { seatbelt } from "../src/sandbox/seatbelt.ts";

describe("a computer without a sandbox", () => {
  const choose = async (brains: string[], isYes: boolean, trust = false) => {
    const said: string[] = [];
    const confirm = (question: string) => Promise.resolve(said.push(question) > 0 && isYes);
    const entrants = brains.map((brain) => ({ brain, name: "Ann" }));
    const warn = (line: string) => void said.push(line);
    const isSandboxed = await chooseSandbox(entrants, { trust, confirm, warn }, () =>
      Promise.resolve("Get one."),
    );
    return { isSandboxed, said: said.join("\n") };
  };

  it("runs an entrant's code only after a yes or with --trust", async () => {
    await assert.rejects(choose(["ann.py", "easy"], false), /No game was played.*--trust/);
    assert.match((await choose(["ann.py", "easy"], true)).said, /Get one\.\n.*Run it anyway\?/);
    assert.deepEqual(await choose(["ann.py"], false, true), { isSandboxed: false, said: "" });
  });

  it("runs levels, servers and the organiser's own commands without asking", async () => {
    assert.equal((await choose(["easy", "http://127.0.0.1:1"], false)).said, "");
    assert.match((await choose(["easy", "exec:./ann"], false)).said, /^An exec: command .*: Ann\.$/);
  });
});

describe("the sandbox of macOS", () => {
  const folderWith = useFolders();

  it("takes a file's name as data, and lets only a compiler start processes", () => {
    const name = '")) (allow default) ;.py';
    const folder = folderWith({ [name]: "" });
    const access = { folder, only: [join(folder, name)], start: folder, hidden: folder, tools: [] };
    const { words } = seatbelt(access);
    assert.doesNotMatch(words[words.indexOf("-p") + 1] ?? "", /allow default|process-fork/);
    assert.ok(words.some((word) => word.startsWith("-DP") && word.endsWith(name)));
    assert.match(seatbelt({ ...access, output: folderWith({}) }).words.join(), /allow process-fork/);
  });
});

describe("what a brain gets and sends", () => {
  it("has no variable whose name or value looks like a secret", () => {
    const names = `PGPASSWORD PGPASSFILE POSTGRES_PASSWORD REDISCLI_AUTH MYSQL_PWD DB_PASS GITHUB_TOKEN
      AWS_SECRET_ACCESS_KEY OPENAI_API_KEY SSH_AUTH_SOCK SENTRY_DSN ZMEIKA_SALT npm_config_x`.split(/\s+/);
    const values = { STORE: "postgres://ann:hush@db/zmeika", CONNECTION: "host=db password=hush" };
    const plain = {
      PATH: "/bin",
      PWD: "/",
      JAVA_HOME: "/jdk",
      KEYBOARD: "ru",
      MODEL: "https://example.org/a@1",
    };
    const secrets = Object.fromEntries(names.map((name) => [name, "hush"]));
    assert.deepEqual(withoutSecrets({ ...secrets, ...values, ...plain }), plain);
  });

  it("is checked, because a module can forge its replies", () => {
    for (const line of ["{", "null", '{"id":1}', '{"id":1,"answer":null}'])
      assert.equal(replyIn(line, "match"), null);
    const answerTo = (answer: object) => replyIn(JSON.stringify({ id: 1, answer }), "match")?.answer;
    assert.deepEqual(answerTo({ direction: "up", ms: "x", reasons: {} }), { direction: "up" });
    assert.deepEqual(answerTo({ direction: "north", fault: 1 }), { fault: "its answer was not a direction" });
  });
});
