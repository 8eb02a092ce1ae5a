import assert from "node:assert/strict";
import { join } from "node:path";
import { useFolders } from "../../../test/support/folders.ts";
import { readWordList } from "../src/word-list.ts";

describe("the operator's forbidden words", () => {
  const folderWith = useFolders();
  const read = (content: string | Uint8Array) => readWordList(join(folderWith({ words: content }), "words"));

  it("are read as people save and type them", async () => {
    for (const text of [
      "turnip\nрепа\n",
      "\ufeffturnip \r\n\r\nрепа",
      "# Ours\rturnip, репа # this too",
      "turnip,1\nрепа,20",
      "1;turnip;;\n2;репа;;\n;;;",
      "turnip: 0.5\nрепа\t3",
      "turnip/репа",
      "1. turnip\n2)репа",
      "Words to forbid:\n---\n- turnip\n• репа",
      'sep=,\n"kind","Word"\n"root","turnip"\n,"репа"',
    ])
      assert.deepEqual(await read(text), ["turnip", "репа"], text);
  });

  it("may be phrases in quotes, numbers, single Chinese characters and allowed words", async () => {
    assert.deepEqual(await read('"Mr Smith"\n«два три»\n1488\n屌\n! Dick\n!"Van Dick"'), [
      "Mr Smith",
      "два три",
      "1488",
      "屌",
      "! Dick",
      "!Van Dick",
    ]);
  });

  it("are refused with the line that could mean two things", async () => {
    for (const [text, why] of [
      ["beet\r\n\r\nturnip parsnip", /"turnip parsnip" on line 3\. .*double quotes/],
      ['"turnip" "parsnip"', /line 1\. .*double quotes/],
      ['"turnip, parsnip"', /line 1\. A quote is not closed/],
      ["term,count\nturnip,1", /"term, count" on line 1\. It is not clear/],
      ["turnip\n69,420", /line 2\. It is not clear/],
      ["beet\nturnip,en", /line 2\. It is not clear/],
      ["Banned: turnip, parsnip", /line 1\. It is not clear/],
      ["turnip,y", /"y" on line 1\. That would forbid every name/],
      ["turnip\n1", /"1" on line 2\. That would forbid every name/],
    ] as const)
      await assert.rejects(read(text), why);
  });

  it("are refused with the cause in another encoding", async () => {
    for (const bytes of [Buffer.from("\ufeffone", "utf16le"), Buffer.from([0xe4, 0xe2, 0xe0])])
      await assert.rejects(read(bytes), /Save it as UTF-8/);
  });
});
