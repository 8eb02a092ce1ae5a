import assert from "node:assert/strict";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { useFolders } from "../../../test/support/folders.ts";
import { isPython, windowsPython } from "../src/brains/windows-python.ts";

const LOCAL = String.raw`C:\Users\Ann\AppData\Local`;
const ALIASES = String.raw`${LOCAL}\Microsoft\WindowsApps`;

describe("the search for Python on Windows", () => {
  const folderWith = useFolders();
  const env = {
    PATH: `C:\\Windows;;.;"D:\\My tools";${ALIASES}`,
    LOCALAPPDATA: LOCAL,
    ProgramFiles: "C:\\Program Files",
  };
  const foundAmong = (working: string[], PATH = env.PATH) =>
    windowsPython(
      { ...env, PATH },
      {
        isPython: (file) => working.includes(file),
        namesIn: (folder) =>
          working
            .filter((file) => file.startsWith(`${folder}\\`))
            .map((file) => file.slice(folder.length).split("\\")[1]),
      },
    );

  it("prefers the PATH, and then the newest Python that an installer has left elsewhere", () => {
    const best = [
      "C:\\Windows\\py.exe",
      "D:\\My tools\\python.exe",
      `${ALIASES}\\python.exe`,
      `${LOCAL}\\Python\\pythoncore-3.14-64\\python.exe`,
      `${LOCAL}\\Programs\\Python\\Python313\\python.exe`,
      `${LOCAL}\\Programs\\Python\\Python39\\python.exe`,
      "C:\\Program Files\\Python312\\python.exe",
    ];
    for (const [at, file] of best.entries()) assert.equal(foundAmong(best.slice(at).reverse()), file);
  });

  it("finds an alias that is not on the PATH, and nothing in the current folder", () => {
    assert.equal(foundAmong([`${ALIASES}\\py.exe`], ""), `${ALIASES}\\py.exe`);
    assert.equal(foundAmong(["python.exe"]), undefined);
  });

  it("tells Python from the Store's placeholder and from a missing file", () => {
    const placeholder = join(
      folderWith({ python: "#!/bin/sh\necho Python was not found >&2; exit 49" }),
      "python",
    );
    chmodSync(placeholder, 0o755);
    assert.deepEqual(["python3", placeholder, `${placeholder}3`].map(isPython), [true, false, false]);
  });
});
