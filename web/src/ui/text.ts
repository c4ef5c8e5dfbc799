import { translations } from "../state/language";

export const text = translations(
  { close: "Close", cancel: "Cancel", undo: "Undo", stop: "Stop" },
  { close: "閉じる", cancel: "キャンセル", undo: "元に戻す", stop: "停止" },
);
