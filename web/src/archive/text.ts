import { language, translations } from "../state/language";

export const grouped = (count: number): string => count.toLocaleString("en");

export const dayText = (unixSeconds: number): string =>
  new Date(unixSeconds * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });

export const dayAndTimeText = (unixSeconds: number): string =>
  new Date(unixSeconds * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });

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
    savedBeside: "Saved as a new game, since the one that you opened has changed.",
    savedWaiting: "Saved. To practise its mistakes, choose your side under Practice.",
    originChanged: "The saved game has changed since you opened it, so this will be a new one.",
    originDeleted: "The saved game was deleted, so this will be a new one.",
    binned: "Moved to the bin, which is in the Archive.",
    restored: "Restored.",
    ownNames: "My names",
    ownNamesNote: "Mistakes made under these names in your saved games become puzzles.",
    addName: "Add this name",
    notMyName: (name: string) => `Remove ${name}`,
    since: "From year",
    until: "To year",
    notAYear: (typed: string) => `“${typed}” is not a year, so it is ignored`,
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
    savedBeside: "開いた棋譜が変更されていたため、別の棋譜として保存しました。",
    savedWaiting: "保存しました。悪手を復習するには、「練習」で自分の色を選んでください。",
    originChanged: "開いた後に元の棋譜が変更されたため、別の棋譜として保存します。",
    originDeleted: "元の棋譜は削除されたため、別の棋譜として保存します。",
    binned: "「棋譜庫」のごみ箱に移しました。",
    restored: "元に戻しました。",
    ownNames: "自分の名前",
    ownNamesNote: "マイ棋譜のうち、この名前で打った悪手が問題になります。",
    addName: "この名前を追加",
    notMyName: (name) => `${name}を外す`,
    since: "開始年",
    until: "終了年",
    notAYear: (typed) => `「${typed}」は年として読めないため、条件に含めていません`,
  },
);
