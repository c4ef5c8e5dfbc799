import { grouped } from "../../archive/text";
import { translations } from "../../state/language";

export const text = translations(
  {
    title: "Archive",
    show: "Show",
    imported: "Imported games",
    mine: "My games",
    report: "Report",
    importTitle: "Import games",
    dropHere: "Drop game files anywhere on this page, as many as you like.",
    chooseFiles: "Choose files",
    wthorBefore: "WTHOR, the archive of tournament games since 1977, is free from the ",
    wthorLink: "French Othello Federation",
    wthorAfter:
      ". Unzip it, and drop the .wtb files together with WTHOR.JOU and WTHOR.TRN, " +
      "which hold the names.",
    importing: (file: number, files: number) => `Importing file ${file} of ${files}…`,
    counts: (added: number, duplicates: number, rejected: number) =>
      `Added: ${grouped(added)}. Already here: ${grouped(duplicates)}. ` +
      `Rejected: ${grouped(rejected)}.`,
    moreWarnings: (count: number) => `More warnings: ${count}.`,
    otherEncoding:
      "If names look wrong, delete this import, choose the encoding above and import again.",
    namesMissing:
      "To fill the names in, drop these games again with the latest WTHOR.JOU and WTHOR.TRN.",
    playersRead: (count: number) => `Players’ names read: ${grouped(count)}.`,
    tournamentsRead: (count: number) => `Tournaments’ names read: ${grouped(count)}.`,
    nowTheGames: "Now drop the .wtb files.",
    imports: "Imports",
    earlierImports: "Earlier imports",
    importedText: "Games given as text",
    andMoreFiles: (first: string, more: number) => `${first} and ${more} more`,
    importedOn: (date: string) => `imported ${date}`,
    importBinned: (removed: number, stayed: number) =>
      `Moved to the bin. Games removed: ${grouped(removed)}.` +
      (stayed > 0 ? ` Still here through another import: ${grouped(stayed)}.` : ""),
    tournament: "Tournament",
    anyTournament: "Any",
    byPosition: "Reaching the position on the board",
    exportGames: "Export",
    exportTitle: (games: string) => `Export ${games}`,
    format: "Format",
    download: "Download",
    exported: (games: string) => `Exported ${games}.`,
    tooMany: (most: number) =>
      `The app exports up to ${grouped(most)} games at once. Narrow the search, or use ` +
      "“kaeshi archive export”.",
    noSaved: "Nothing is saved yet. The Save button at the top keeps the game on the board here.",
    savedOn: (date: string) => `saved ${date}`,
    reviewed: "reviewed",
    remove: (name: string) => `Delete ${name}`,
    waiting: "waiting for your side",
    bin: "Bin",
    binNote:
      "Everything here is kept until you erase it, and comes back with its puzzles and progress.",
    binIsEmpty: "The bin is empty. Deleted games, repertoire lines and imports come here.",
    game: "Saved game",
    line: "Repertoire line",
    import: "Import",
    damaged: "A damaged item",
    deletedOn: (kind: string, date: string) => `${kind}, deleted ${date}`,
    replacedOn: (date: string) => `Earlier version, replaced ${date}`,
    bringBack: "Restore",
    erase: (name: string) => `Erase ${name}`,
    emptyBin: "Empty the bin",
    eraseTitle: "Erase for good?",
    eraseOne: (name: string) => `“${name}” cannot be brought back afterwards.`,
    eraseAll: (count: number) => `Items in the bin: ${count}. None can be brought back afterwards.`,
    keep: "Keep",
    eraseForGood: "Erase",
    backupTitle: "Backup",
    backupNote:
      "One file holds your own games, the imported ones and your practice. It opens in Kaeshi on " +
      "any phone or computer.",
    backUp: "Download a backup",
    restore: "Restore a backup",
    restoreWarning: (name: string) =>
      `${name} will replace your own games, the imported ones and your practice. This cannot be ` +
      "undone.",
    backUpFirst: "Back up first",
    replace: "Replace everything",
    restored: (saved: number, games: number) =>
      `Restored. My games: ${grouped(saved)}. Imported games: ${grouped(games)}.`,
  },
  {
    title: "棋譜庫",
    show: "表示",
    imported: "取り込んだ棋譜",
    mine: "マイ棋譜",
    report: "成績",
    importTitle: "棋譜を取り込む",
    dropHere: "棋譜ファイルをこのページにドロップしてください。複数でも構いません。",
    chooseFiles: "ファイルを選ぶ",
    wthorBefore: "1977年以降の大会棋譜集WTHORは、",
    wthorLink: "フランスオセロ連盟",
    wthorAfter:
      "から無料で入手できます。展開した .wtb ファイルを、名前の入った WTHOR.JOU・WTHOR.TRN と" +
      "一緒にドロップしてください。",
    importing: (file, files) => `取り込み中… ${file} / ${files}`,
    counts: (added, duplicates, rejected) =>
      `追加 ${grouped(added)}局、登録済み ${grouped(duplicates)}局、エラー ${grouped(rejected)}件。`,
    moreWarnings: (count) => `ほかに警告が${count}件あります。`,
    otherEncoding:
      "名前が文字化けしていたら、この取り込みを削除し、上で文字コードを選んでやり直してください。",
    namesMissing: "最新の WTHOR.JOU・WTHOR.TRN と一緒にもう一度ドロップすると、名前が入ります。",
    playersRead: (count) => `対局者名を${grouped(count)}件読み込みました。`,
    tournamentsRead: (count) => `大会名を${grouped(count)}件読み込みました。`,
    nowTheGames: "続けて .wtb ファイルをドロップしてください。",
    imports: "取り込み履歴",
    earlierImports: "以前の取り込み",
    importedText: "テキストから取り込んだ棋譜",
    andMoreFiles: (first, more) => `${first} ほか${more}件`,
    importedOn: (date) => `${date}に取り込み`,
    importBinned: (removed, stayed) =>
      `ごみ箱に移し、${grouped(removed)}局を棋譜庫から除きました。` +
      (stayed > 0 ? `${grouped(stayed)}局はほかの取り込みにも含まれるため残ります。` : ""),
    tournament: "大会",
    anyTournament: "すべて",
    byPosition: "盤上の局面を通る対局だけ",
    exportGames: "書き出す",
    exportTitle: (games) => `${games}を書き出す`,
    format: "形式",
    download: "ダウンロード",
    exported: (games) => `${games}を書き出しました。`,
    tooMany: (most) =>
      `一度に書き出せるのは${grouped(most)}局までです。条件を絞るか、` +
      "「kaeshi archive export」を使ってください。",
    noSaved: "まだ保存した棋譜はありません。上の保存ボタンで、盤上の棋譜をここに残せます。",
    savedOn: (date) => `${date}に保存`,
    reviewed: "解析済み",
    remove: (name) => `${name}を削除`,
    waiting: "自分の色が未選択",
    bin: "ごみ箱",
    binNote: "完全に削除するまで残ります。元に戻すと、問題や練習の記録も戻ります。",
    binIsEmpty: "ごみ箱は空です。削除した棋譜、レパートリーの進行、取り込みはここに入ります。",
    game: "マイ棋譜",
    line: "レパートリー",
    import: "取り込み",
    damaged: "壊れた項目",
    deletedOn: (kind, date) => `${kind}（${date}に削除）`,
    replacedOn: (date) => `上書き前の棋譜（${date}に上書き）`,
    bringBack: "戻す",
    erase: (name) => `${name}を完全に削除`,
    emptyBin: "ごみ箱を空にする",
    eraseTitle: "完全に削除しますか？",
    eraseOne: (name) => `「${name}」は元に戻せなくなります。`,
    eraseAll: (count) => `ごみ箱の${count}件は元に戻せなくなります。`,
    keep: "やめる",
    eraseForGood: "完全に削除",
    backupTitle: "バックアップ",
    backupNote:
      "マイ棋譜、取り込んだ棋譜、練習の記録をひとつのファイルに保存します。スマートフォンでもパソコンでも、Kaeshiで開けます。",
    backUp: "バックアップを保存",
    restore: "バックアップから復元",
    restoreWarning: (name) =>
      `マイ棋譜、取り込んだ棋譜、練習の記録を${name}の内容に置き換えます。元には戻せません。`,
    backUpFirst: "先にバックアップ",
    replace: "すべて置き換える",
    restored: (saved, games) =>
      `復元しました。マイ棋譜 ${grouped(saved)}局、取り込んだ棋譜 ${grouped(games)}局。`,
  },
);
