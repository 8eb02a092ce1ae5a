import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, Record<"one" | "few" | "many", string>> = {
  sections: {
    best: "Самые напряжённые открытые матчи, один за другим.",
    replay: "Файл .zmeika откроется прямо на вашем устройстве.",
    records: "Рекорды",
    recordsAbout: "Лучшие результаты в классике и других видах игры.",
    ladder: "Играйте на рейтинг и поднимайтесь в таблице.",
    tournaments: "Участвуйте в турнире или проведите свой.",
    workshop: "На Python или JavaScript, с уроками для начинающих.",
    editor: "Расставьте стены и охотников и сыграйте на своей карте с друзьями.",
    classes: "Классы",
    classesAbout: "Ведите занятия или войдите в класс по коду.",
    guide: "Справка",
    guideAbout: "Что видит бот и как он отвечает.",
    noDatabase: "Этот сервер не хранит результаты, поэтому здесь нет рейтинга, турниров и рекордов.",
  },
};
