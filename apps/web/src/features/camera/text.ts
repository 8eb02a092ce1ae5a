import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  camera: {
    title: "Camera",
    hint: "V changes the camera, N the snake; Q and E turn. Or drag, pinch and scroll the field.",
    auto: "Auto",
    above: "From above",
    behind: "From behind",
    field: "Whole field",
    follow: "Follow: {{name}}",
    longest: "the longest snake",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    turn: "Turn the camera",
  },
} as const;

const ru: Translation<typeof en> = {
  camera: {
    title: "Камера",
    hint: "V меняет камеру, N — змейку; Q и E поворачивают. Поле можно тянуть, сводить пальцами и крутить колесом.",
    auto: "Авто",
    above: "Сверху",
    behind: "Сзади",
    field: "Всё поле",
    follow: "Следить: {{name}}",
    longest: "самая длинная змейка",
    zoomIn: "Приблизить",
    zoomOut: "Отдалить",
    turn: "Повернуть камеру",
  },
};

export const t = translator(en, ru);
