import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { NameFilter } from "../src/platform/players/name-filter.ts";
import { areAlike, keysOf } from "../src/platform/players/name-keys.ts";
import { OBSCENE_NAMES } from "./obscene-names.ts";

const listOf = (text: string) => text.split(",").map((name) => name.trim());

const DIFFERENT =
  listOf(`Ann, Anna, Ann 2, Ann2, Anr, Bot7, Bot17, Ella, ELIA, Ali, All, Ian, Lan, Marnie, Mamie,
  Аня, Маша, Миша, Даша, Саша, Оля, Коля, Толя, Юля, Лена, Гена, Вера, Бера, Вова, Боба, Маща, Пена, Раиса, Райса,
  李, 王, रीना, रानी, কমল, কামাল, மாலா, மாலி, มานิดา, มานิตา, มานี, มานู, דן, דו, حسن, حسين, カナ, ガナ, 민수, 민서`);
const ALIKE = [
  "Ella, ELLA, ella",
  "Ella, EIIa, eIla, E11a, Е|lа",
  "Elia, ELIA, EL1A, Еlіа",
  "Ian, lan",
  "Ilker, İlker",
  "Bob, B0B, Воb, Bօb",
  "Ann, ᴀnn, 🅰nn, 𝐀𝐧𝐧, A\u200bnn, Ann\u0e48",
  "Bev, Beν",
  "Νίκος, ΝΊΚΟΣ, νικος",
  "Straße, STRASSE",
  "Лёша, леша, Лeшa",
  "José, Jose\u0301, Jose",
  "علی, علي, عَلِي, عـلي",
  "کمال, كمال",
  "أحمد, احمد",
  "فاطمة, فاطمه",
  "שרה, שָׂרָה",
  "カナ, ｶﾅ, 力ナ",
].map(listOf);

describe("names", () => {
  it("are told apart where a reader would", () => {
    for (const a of DIFFERENT)
      for (const b of DIFFERENT) assert.equal(areAlike(keysOf(a), keysOf(b)), a === b, `${a} ${b}`);
    assert.equal(areAlike(keysOf("Ella"), keysOf("Elia")), false);
  });

  it("count as one in another case, spelling or script that looks the same", () => {
    for (const [name, ...others] of ALIKE)
      for (const other of others) assert.ok(areAlike(keysOf(name), keysOf(other)), `${name} ${other}`);
  });

  it("fold as they do in the database", () => {
    const keys = JSON.stringify([...DIFFERENT, ...ALIKE.flat()].map(keysOf));
    assert.equal(
      createHash("sha256").update(keys).digest("hex").slice(0, 12),
      "f72216cf8b6a",
      "If the folding has changed, add a migration, so that the stored keys are worked out again.",
    );
  });

  it("are refused if they are obscene in English or Russian, also in disguise", () => {
    const filter = new NameFilter([]);
    assert.deepEqual(
      OBSCENE_NAMES.filter((name) => filter.allows(name)),
      [],
    );
  });

  it("are allowed if they only contain a short obscene word", () => {
    const filter = new NameFilter([]);
    const names =
      listOf(`Harshit, Anushka, Annalise, Assel, Dickinson, Cummings, Fagner, Fagundes, Anália, Arsênio,
      Semenov, Slutsky, Fukuyama, Аблятипов, Ablyatipov, Fukuda, Shital, Cassandra, Scunthorpe, Siriporn, Hui, Semen,
      Глеб, Хлебушек, Корабль, Страхуй, Барсука, Rapper, Peacock, Ana1, Bot 455, ***Max***,`);
    assert.deepEqual(
      names.filter((name) => !filter.allows(name)),
      [],
    );
  });

  it("are refused with the operator's words anywhere, unless the operator allows them", () => {
    const filter = new NameFilter(["Mr Smith", "дурак", "Lolly", "...", "! Dick", "!(Smithy"]);
    for (const name of ["mr.smith", "MrSmіth 2", "MRSM1TH", "ДУРАК", "xдурaк", "LoIIypop", "Dick shit"])
      assert.equal(filter.allows(name), false, name);
    for (const name of ["Ann", "Smith", "Loliy", "Mr DICK"]) assert.equal(filter.allows(name), true, name);
  });
});
