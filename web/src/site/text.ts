import { translations } from "../state/language";

export const text = translations(
  {
    loading: "Loading the engine…",
    loadingBook: "Loading the opening book…",
    interrupted: "The download was interrupted. It will carry on when you are online again.",
    failed: (cause: string) => `Kaeshi cannot go on: ${cause}`,
    reload: "Reload",
    updateReady: "A new version is ready. It starts when you reload with no other Kaeshi tab open.",
    device: "On this device",
    worksOffline: "Ready to work with no network.",
    needsNetwork: "Needs the network to start.",
    engine: (cores: number, megabytes: number) =>
      `Thinks with ${cores === 1 ? "one core" : `${cores} cores`} and ${megabytes} MB for each search.`,
    persistent: "The browser has agreed to keep your archive, unless you clear its data.",
    kept: "The browser may clear your archive if it is short of room or long unused. Keep a backup.",
    memory:
      "This window cannot keep saved games or practice. Download a backup under Archive before " +
      "you close or reload it.",
  },
  {
    loading: "エンジンを読み込み中…",
    loadingBook: "定石を読み込み中…",
    interrupted: "ダウンロードが中断されました。オンラインに戻ると続きから再開します。",
    failed: (cause) => `Kaeshiを続けられません: ${cause}`,
    reload: "再読み込み",
    updateReady:
      "新しいバージョンがあります。ほかのKaeshiのタブを閉じて再読み込みすると切り替わります。",
    device: "この端末",
    worksOffline: "オフラインでも使えます。",
    needsNetwork: "起動にはネットワークが必要です。",
    engine: (cores, megabytes) => `${cores}コア、探索ごとに${megabytes} MBで考えます。`,
    persistent: "ブラウザーのデータを消去しない限り、棋譜庫は保持されます。",
    kept: "空き容量が減ったり長く使わなかったりすると、ブラウザーが棋譜庫を消すことがあります。バックアップを取ってください。",
    memory:
      "このウィンドウでは、保存した棋譜や練習の記録が残りません。閉じたり再読み込みしたりする前に、「棋譜庫」でバックアップを保存してください。",
  },
);
