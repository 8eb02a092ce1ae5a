import type { Card } from "../place.ts";

export const card: Card = {
  picture: [
    ["M0 0H48V30H0Z", "#ffb878"],
    ["M4 10a5 5 0 1 0 10 0 5 5 0 1 0-10 0", "#fff0c0"],
    ["M0 19Q10 14 22 19T48 17V30H0Z", "#e09850"],
    ["M19 24l2-15h7l1 4h4l1-4h7l2 15H34v-8h-6v8z", "#a8502c"],
    ["M20.7 11h7.8l.5 2h-8.6zM33.5 11h7.8l.3 2H33z", "#38b8b0"],
    ["M0 25Q16 21 30 24T48 23V30H0Z", "#f4d498"],
  ],
};
