import assert from "node:assert/strict";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "@zmeika/testkit";
import { writeSite } from "../src/site.ts";

function folderWith(...files: string[]): string {
  const folder = temporaryFolder();
  for (const file of files) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), "<head>");
  }
  return folder;
}

const filesIn = (folder: string) => readdirSync(folder, { recursive: true }).sort();

describe("zmeika site", () => {
  it("replaces its own files, keeps the user's, and leaves out the server's", () => {
    const site = folderWith(".nojekyll");
    writeSite(
      site,
      folderWith("index.html", "moderation.html", "assets/index-AAAAAAAA.js", "assets/index-AAAAAAAA.js.gz"),
    );
    writeFileSync(join(site, "CNAME"), "");
    writeFileSync(join(site, "assets/my-portrait.png"), "");
    writeSite(site, folderWith("index.html", "assets/index-BBBBBBBB.js"));
    assert.deepEqual(filesIn(site), [
      ".nojekyll",
      "CNAME",
      "assets",
      "assets/index-BBBBBBBB.js",
      "assets/my-portrait.png",
      "index.html",
      "zmeika-files.json",
    ]);
  });

  it("refuses a folder that holds another site, and changes nothing", () => {
    const site = folderWith("index.html");
    assert.throws(() => writeSite(site, folderWith("index.html", "icon.svg")), /already holds index.html/);
    assert.deepEqual(filesIn(site), ["index.html"]);
  });
});
