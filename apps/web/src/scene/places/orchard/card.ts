import type { Card } from "../place.ts";

export const card: Card = {
  title: { en: "Orchard", ru: "Цветущий сад" },
  picture: [
    ["M0 0H48V30H0Z", "#9adcf8"],
    ["M36 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0", "#fff0a0"],
    ["M0 18Q14 13 28 17T48 16V30H0Z", "#6cc048"],
    ["M0 26Q16 21 30 25T48 23V28Q38 30 30 29T0 30Z", "#38a8d8"],
    ["M12 13h2.4v9H12zM28 15h1.6v5H28z", "#7a5030"],
    [
      "M5 11a5 5 0 0 1 4-6 5 5 0 0 1 9 0 5 5 0 0 1-1 10H9a4 4 0 0 1-4-4M24 12.5a4.7 4.2 0 1 0 9.4 0 4.7 4.2 0 1 0-9.4 0",
      "#ffb8d4",
    ],
  ],
};
