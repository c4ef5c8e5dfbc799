import { translations } from "../state/language";

export const text = translations(
  {
    board: "Board",
    legal: "legal move",
    lastMove: "last move",
    best: "best",
    stable: "stable",
    moveNumber: (ply: number) => `move ${ply}`,
    step: (step: number) => `move ${step} of the best line`,
    oddRegion: (size: number) => `odd region of ${size}`,
    evenRegion: (size: number) => `even region of ${size}`,
    played: (side: string, move: string) => `${side} played ${move}.`,
    reason: "part of the reason",
  },
  {
    board: "盤面",
    legal: "着手可能",
    lastMove: "直前の手",
    best: "最善",
    stable: "確定石",
    moveNumber: (ply) => `${ply}手目`,
    step: (step) => `最善進行の${step}手目`,
    oddRegion: (size) => `奇数空き（${size}マス）`,
    evenRegion: (size) => `偶数空き（${size}マス）`,
    played: (side, move) => `${side}が${move}に着手。`,
    reason: "理由に関わるマス",
  },
);
