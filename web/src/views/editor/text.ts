import { translations } from "../../state/language";

export const text = translations(
  {
    title: "Edit the position",
    help: "Click or drag to place discs. Click a disc of the chosen colour to take it off.",
    brush: "Place",
    erase: "Erase",
    toMove: "Side to move",
    start: "Start position",
    clear: "Clear the board",
    done: "Done",
    over: "Neither side can move in this position.",
    mustPass: (side: string) => `${side} has no move, and will pass.`,
  },
  {
    title: "局面を編集",
    help: "クリックまたはドラッグで石を置きます。選んだ色の石をクリックすると取り除きます。",
    brush: "置く石",
    erase: "消す",
    toMove: "手番",
    start: "初期配置",
    clear: "盤を空にする",
    done: "完了",
    over: "この局面ではどちらも打てません。",
    mustPass: (side) => `${side}は打てないためパスになります。`,
  },
);
