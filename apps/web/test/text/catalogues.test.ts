import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { CAUSES, type Why } from "@zmeika/client";
import { en } from "../../src/text/en.ts";
import { CATALOGUES, LANGUAGES } from "../../src/text/languages.ts";

const WHYS = Object.keys(CAUSES) as Why[];

function paramsIn(text: string | object): string[] {
  return [...JSON.stringify(text).matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name);
}

function pluralsIn(group: object): object[] {
  const groups = Object.values(group).filter((child: unknown) => typeof child === "object") as object[];
  return "one" in group || "other" in group ? [group] : groups.flatMap(pluralsIn);
}

for (const language of LANGUAGES) {
  describe(`the catalogue of ${language}`, () => {
    it("has a text of its own for every cause of a refusal", async () => {
      const { refusal } = await CATALOGUES[language].load();
      const isEnglish = (why: Why) => JSON.stringify(refusal[why]) === JSON.stringify(en.refusal[why]);
      assert.deepEqual(
        WHYS.filter((why) => !refusal[why] || (language !== "en" && isEnglish(why))),
        [],
      );
    });

    // The type of `refusalFor` makes the server send every param that a cause's sentence names.
    it("words a refusal only with the params that its cause sends", async () => {
      const { refusal } = await CATALOGUES[language].load();
      const unsent = WHYS.flatMap((why) => {
        const used = [...paramsIn(refusal[why]), ...(typeof refusal[why] === "string" ? [] : ["most"])];
        const sent = paramsIn(CAUSES[why][1]);
        return used.filter((name) => !sent.includes(name)).map((name) => `${why}: ${name}`);
      });
      assert.deepEqual(unsent, []);
    });

    it("has every plural form that the language uses for whole numbers", async () => {
      const rules = new Intl.PluralRules(language);
      const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
      const plurals = pluralsIn(await CATALOGUES[language].load());
      assert.ok(plurals.length > 0);
      for (const plural of plurals) assert.deepEqual(new Set(Object.keys(plural)), forms);
    });
  });
}

describe("the catalogues that come with a feature", () => {
  const folders = readdirSync(new URL("../../src/text", import.meta.url)).filter(
    (name) => !name.includes("."),
  );
  for (const language of LANGUAGES)
    it(`have every plural form in ${language}`, async () => {
      const rules = new Intl.PluralRules(language);
      const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
      assert.ok(folders.length > 0);
      for (const folder of folders) {
        const texts = (await import(`../../src/text/${folder}/${language}.ts`))[language];
        for (const plural of pluralsIn(texts)) assert.deepEqual(new Set(Object.keys(plural)), forms, folder);
      }
    });
});
