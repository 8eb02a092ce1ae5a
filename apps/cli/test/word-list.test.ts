import assert from "node:assert/strict";
import { join } from "node:path";
import { useFolders } from "../../../test/support/folders.ts";
import { readWordList } from "../src/word-list.ts";

describe("the operator's forbidden words", () => {
  const folderWith = useFolders();
  const read = (content: string | Uint8Array) => readWordList(join(folderWith({ words: content }), "words"));

  it("are read as people save them", async () => {
    for (const text of ["one\nдва три\n", "\ufeffone \r\n\r\nдва три", "# Ours\rone, два три # this too"])
      assert.deepEqual(await read(text), ["one", "два три"]);
  });

  it("are refused with the cause in another encoding", async () => {
    for (const bytes of [Buffer.from("\ufeffone", "utf16le"), Buffer.from([0xe4, 0xe2, 0xe0])])
      await assert.rejects(read(bytes), /Save it as UTF-8/);
  });
});
