import type { Card } from "../place.ts";

export const card: Card = {
  picture: [
    ["M0 0H48V30H0Z", "#0e2148"],
    ["M37 3a5 5 0 1 0 4 8 6 6 0 0 1-4-8", "#fff2c0"],
    ["M0 20a7 7 0 0 1 13-2 6 6 0 0 1 11 2 8 8 0 0 1 14-1 6 6 0 0 1 10 0V30H0Z", "#1f7a58"],
    ["M0 24H48V30H0Z", "#41567c"],
    ["M9 14h5v6H9zM8 13l3.5-3 3.5 3zM10.5 20h2v5h-2z", "#ffab40"],
  ],
};
