import { translations } from "../state/language";

export const text = translations(
  {
    title: "Share",
    moves: "Moves to here",
    board: "This board",
    link: "Link to this game",
    linkSite: "Site for shared links",
    linkSiteNote:
      "Give the address of a published Kaeshi site, and your links will open for people who have " +
      "nothing installed.",
    badLinkSite: "This is not a web address. It must begin with https:// or http://.",
    copy: (what: string) => `Copy: ${what}`,
    copied: "Copied",
    copyByHand: "Selected: press Ctrl+C to copy",
    download: "Download the game",
    save: "Download",
    transcript: "Text",
    boardFormat: "Board",
    diagram: "Diagram",
    diagramNote: "The picture’s file holds the whole game, comments too, and opens in Kaeshi.",
    colour: "Colour",
    print: "For print",
    numbers: "Move numbers",
  },
  {
    title: "共有",
    moves: "ここまでの棋譜",
    board: "この盤面",
    link: "この棋譜へのリンク",
    linkSite: "共有リンクのサイト",
    linkSiteNote:
      "公開されているKaeshiのサイトのアドレスを入れると、インストールしていない人もリンクを開けます。",
    badLinkSite: "ウェブのアドレスではありません。https:// か http:// で始めてください。",
    copy: (what) => `${what}をコピー`,
    copied: "コピーしました",
    copyByHand: "選択しました。Ctrl+Cでコピーできます",
    download: "棋譜を保存",
    save: "保存",
    transcript: "棋譜",
    boardFormat: "盤面",
    diagram: "局面図",
    diagramNote: "画像ファイルにはコメントを含む棋譜全体が入り、Kaeshiで開けます。",
    colour: "カラー",
    print: "印刷用",
    numbers: "手順を入れる",
  },
);
