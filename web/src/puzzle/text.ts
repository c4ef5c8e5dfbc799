import { translations } from "../state/language";

export const text = translations(
  {
    judging: (move: string) => `Checking ${move}…`,
    right: "right",
    wrong: "wrong",
    tryAgain: "Try again",
    reveal: "Show the answer",
    answer: (move: string) => `The answer is ${move}.`,
    line: "Best play:",
    next: "Next",
    skip: "Skip",
  },
  {
    judging: (move) => `${move}を判定中…`,
    right: "正解",
    wrong: "不正解",
    tryAgain: "もう一度",
    reveal: "答えを見る",
    answer: (move) => `正解は${move}です。`,
    line: "最善進行:",
    next: "次へ",
    skip: "とばす",
  },
);
