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
    task: (side: string, ply: number, move: string, discs: string) =>
      `At move ${ply}, ${side} played ${move} and lost ${discs} discs. Find a better move.`,
    best: (move: string, score: string) => `Right: ${move} is best (${score}).`,
    nearlyBest: (move: string, discs: string) => `Good: ${move} is within ${discs} of the best.`,
    asPlayed: (move: string) => `${move} is the move of the game. There is a better one.`,
    worse: (move: string, discs: string) => `Not yet: ${move} loses ${discs} discs.`,
    finished: "That was the last one",
    tally: (solved: number, count: number) => `You found ${solved} of ${count} at the first try.`,
    aboutAsGood: (move: string) => `Good: ${move} is about as good as the best.`,
    inGame: (side: string, move: string, discs: string) =>
      `In the game, ${side} played ${move} and lost ${discs} discs.`,
    showReason: "Show it on the board",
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
    task: (side, ply, move, discs) =>
      `${ply}手目、${side}は${move}に打って${discs}石損しました。より良い手を探してください。`,
    best: (move, score) => `正解です。${move}が最善（${score}）。`,
    nearlyBest: (move, discs) => `良い手です。${move}は最善と${discs}石差。`,
    asPlayed: (move) => `${move}は実戦の手です。もっと良い手があります。`,
    worse: (move, discs) => `残念。${move}は${discs}石損です。`,
    finished: "全問終了",
    tally: (solved, count) => `${count}問中${solved}問に一回で正解しました。`,
    aboutAsGood: (move) => `良い手です。${move}は最善とほぼ同じ評価です。`,
    inGame: (side, move, discs) => `実戦では${side}が${move}に打ち、${discs}石損しました。`,
    showReason: "盤上で確認",
  },
);
