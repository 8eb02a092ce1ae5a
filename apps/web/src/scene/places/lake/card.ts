import type { Card } from "../place.ts";

export const card: Card = {
  picture: [
    ["M0 0H48V30H0Z", "#0c1838"],
    ["M0 9Q12 0 24 6T48 2V8Q36 16 24 11T0 15Z", "#7858d8"],
    ["M0 12Q12 4 24 9T48 6V10Q36 18 24 13T0 16Z", "#48f0b0"],
    ["M0 21Q12 17 26 20T48 19V30H0Z", "#c8dcf8"],
    ["M8 26a18 3.5 0 1 0 36 0 18 3.5 0 1 0-36 0", "#205888"],
    ["M7 10l4 7H9.5l3 5H1.5l3-5H3zM41 13l3 5h-1l2 3h-8l2-3h-1z", "#1c5c58"],
  ],
};
