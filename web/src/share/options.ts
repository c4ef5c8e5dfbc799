import { storedOptions } from "../state/stored";

export const FORMATS = ["sgf", "ggf", "pgn", "wthor", "json", "transcript", "board"] as const;

export const options = storedOptions("share", {
  format: FORMATS,
  withReview: [true, false],
  palette: ["colour", "print"],
  numbers: [false, true],
  marks: [true, false],
});
