import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { temporaryFolder } from "@zmeika/testkit";

type Files = Record<string, string | Uint8Array>;

/** Makes a temporary folder that holds the given files. */
export function folderWith(files: Files): string {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Gives a `folderWith` whose folders are removed after each test. */
export function useFolders() {
  const folders: string[] = [];
  afterEach(() => {
    for (const folder of folders.splice(0)) rmSync(folder, { recursive: true });
  });
  return (files: Files) => {
    const folder = folderWith(files);
    folders.push(folder);
    return folder;
  };
}
