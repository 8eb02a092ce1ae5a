import assert from "node:assert/strict";
import { newRecoveryCode, recoveryCodeIn } from "../src/index.ts";

describe("a recovery code", () => {
  it("is read as people write it down and type it", () => {
    for (const typed of ["K7M2-XQ01-9TBA", " k7m2 xqol 9tba\n", "к7м2–хQоI—9тва", "Ｋ７Ｍ２XQ019TBA"])
      assert.equal(recoveryCodeIn(typed), "K7M2-XQ01-9TBA", typed);
    for (const typed of ["", "K7M2-XQ01-9TB", "K7M2-XQ01-9TBAA", "K7M2-XQ01-9TBЖ"])
      assert.equal(recoveryCodeIn(typed), null, typed);
  });

  it("reads back as itself", () => {
    for (const code of Array.from({ length: 200 }, newRecoveryCode)) assert.equal(recoveryCodeIn(code), code);
  });
});
