import { grouped } from "../../archive/text";
import { translations } from "../../state/language";

export const text = translations(
  {
    title: "Archive",
    show: "Show",
    imported: "Imported games",
    mine: "My games",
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
    namesMissing:
      "These games lack names. Drop them again together with WTHOR.JOU and WTHOR.TRN to fill " +
      "the names in.",
    namesAlone: "The names are ready. Now drop the .wtb files.",
    tournament: "Tournament",
    anyTournament: "Any",
    since: "From year",
    until: "To year",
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
    namesMissing:
      "名前がありません。WTHOR.JOU・WTHOR.TRN と一緒にもう一度ドロップすると名前が入ります。",
    namesAlone: "名前を読み込みました。続けて .wtb ファイルをドロップしてください。",
    tournament: "大会",
    anyTournament: "すべて",
    since: "開始年",
    until: "終了年",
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
