import { translations } from "../state/language";

export const text = translations(
  {
    print: "Print",
    printNow: "Print now",
    printsThen: "Printing starts when that is done.",
    back: "Back",
    printHandout: "Print a handout",
    add: "Add to the worksheet",
    open: (count: number) => `Open the worksheet (${count})`,
    show: "Open",
    added: (count: number) =>
      count === 1 ? "The worksheet has 1 position." : `The worksheet has ${count} positions.`,
    full: (most: number) => `A worksheet holds at most ${most} positions.`,
    noMove: "The game is over here, so there is no move to find.",
    source: (players: string, ply: number) => `${players}, move ${ply}`,
  },
  {
    print: "印刷",
    printNow: "今すぐ印刷",
    printsThen: "終わりしだい印刷します。",
    back: "戻る",
    printHandout: "配布資料を印刷",
    add: "問題用紙に加える",
    open: (count) => `問題用紙を開く（${count}問）`,
    show: "開く",
    added: (count) => `問題用紙は${count}問になりました。`,
    full: (most) => `問題用紙に入るのは${most}問までです。`,
    noMove: "終局しているため、問題にできません。",
    source: (players, ply) => `${players}、${ply}手目`,
  },
);
