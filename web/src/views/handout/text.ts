import { translations } from "../../state/language";

export const text = translations(
  {
    title: "Handout",
    empty: "There is no game on the board to make a handout of.",
    waiting: "The review is still sharpening.",
    record: "The game",
    graph: "Black’s lead in discs",
    before: (ply: number) => `Before move ${ply}`,
    key: (played: string, better: string) => `Played: ${played}. Better: ${better}.`,
    after: (move: string, score: string) => `After ${move} (${score})`,
    others: "Other marked moves",
    move: "Move",
    loss: "Loss",
    better: "Better",
    why: "Why",
    legend:
      "Small numbered discs show the best play that follows. Shaded squares are those of the reason, once these moves are made. A move’s score is the lead in discs for its player. A whole number is proved, and one with a decimal is an estimate. ?! loses 2 discs or more, ? 6 and ?? 12.",
    lesson: (side: string, rank: number) => `Lesson ${rank} for ${side}`,
  },
  {
    title: "配布資料",
    empty: "盤に棋譜がないため、配布資料を作れません。",
    waiting: "まだ読みを深めています。",
    record: "総譜",
    graph: "黒から見た石差",
    before: (ply) => `${ply}手目の局面`,
    key: (played, better) => `実戦は${played}、最善は${better}。`,
    after: (move, score) => `${move}の後（${score}）`,
    others: "そのほかの疑問手・悪手",
    move: "着手",
    loss: "石損",
    better: "最善",
    why: "理由",
    legend:
      "番号つきの小さな石はその後の最善進行、網かけはその進行の後で理由に関わるマスです。評価値は打った側から見た石差で、整数は確定値、小数は推定値です。?! は2石、? は6石、?? は12石以上の損です。",
    lesson: (side, rank) => `${side}の学ぶ点 ${rank}`,
  },
);
