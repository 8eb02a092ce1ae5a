import assert from "node:assert/strict";
import { NameFilter } from "../src/platform/players/name-filter.ts";
import { areAlike, keysOf } from "../src/platform/players/name-keys.ts";

describe("names", () => {
  it("are told apart where a reader would", () => {
    const names =
      "Ann,Anna,Ann 2,Ann2,Аня,Маша,Миша,Даша,Саша,Оля,Коля,Толя,Юля,Лена,Гена,Вера,Бера,Вова,Боба,Маща,Пена,Anr,李,王,Bot7,Bot17".split(
        ",",
      );
    for (const a of names)
      for (const b of names) assert.equal(areAlike(keysOf(a), keysOf(b)), a === b, `${a} ${b}`);
    for (const [a, b] of [
      ["Bev", "Beν"],
      ["Νίκος", "ΝΊΚΟΣ"],
      ["Straße", "STRASSE"],
      ["Лёша", "леша"],
      ["José", "Jose\u0301"],
    ])
      assert.ok(areAlike(keysOf(a), keysOf(b)), `${a} ${b}`);
  });

  it("pass a filter that knows English, Russian and the operator's words, and spares the innocent", () => {
    const filter = new NameFilter(["Mr Smith", "дурак", "...", "! Dickson"]);
    for (const name of [
      "sh1t",
      "FUCKER",
      "Пиздец",
      "mr.smith",
      "MrSmіth 2",
      "ДУРАК",
      "xдурaк",
      "xуй",
      "пuзда",
      "х у й",
      "f u c k",
      "сука",
      "Dickson shit",
    ])
      assert.equal(filter.allows(name), false, name);
    for (const name of [
      "",
      "Ann",
      "Cassandra",
      "Scunthorpe",
      "Smith",
      "Глеб",
      "Хлебушек",
      "Корабль",
      "Страхуй",
      "Барсука",
      "Fukuda",
      "Mr DICKSON",
    ])
      assert.equal(filter.allows(name), true, name);
  });
});
