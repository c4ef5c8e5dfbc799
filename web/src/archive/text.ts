import { translations } from "../state/language";

export const grouped = (count: number): string => count.toLocaleString("en");

export const text = translations(
  {
    games: (count: number) => (count === 1 ? "1 game" : `${grouped(count)} games`),
    player: "Player",
    anyone: "Anyone",
    playing: "Playing",
    either: "Either",
    unzip: "unzip it first, and drop the files that it holds",
    saveTitle: "Save to my games",
    gameTitle: "Title",
    savedWithReview: "Its variations, comments and review are saved with it.",
    savedWithRoughReview: "The review is still running, and is saved as it stands.",
    savedWithoutReview: "Its variations and comments are saved with it. It has no review yet.",
    save: "Save",
    replaceSaved: "Replace the saved game",
    saveCopy: "Save as a new game",
    saved: "Saved. It is in the Archive, under My games.",
    deleted: "Deleted the game.",
  },
  {
    games: (count) => `${grouped(count)}局`,
    player: "対局者",
    anyone: "全員",
    playing: "手番",
    either: "両方",
    unzip: "先に展開して、中のファイルをドロップしてください",
    saveTitle: "マイ棋譜に保存",
    gameTitle: "タイトル",
    savedWithReview: "変化、コメント、解析結果も一緒に保存します。",
    savedWithRoughReview: "解析の途中です。現時点の結果を保存します。",
    savedWithoutReview: "変化とコメントも一緒に保存します。解析はまだありません。",
    save: "保存",
    replaceSaved: "上書き保存",
    saveCopy: "別の棋譜として保存",
    saved: "「棋譜庫」の「マイ棋譜」に保存しました。",
    deleted: "棋譜を削除しました。",
  },
);
