import { COLORS } from "../../game/board";
import { navigate } from "../../state/route";
import { storedOptions } from "../../state/stored";

export const MIN_EMPTIES = 4;
export const MAX_EMPTIES = 24;
const EMPTIES = Array.from({ length: MAX_EMPTIES - MIN_EMPTIES + 1 }, (_, i) => MIN_EMPTIES + i);

export const options = storedOptions("practice", { empties: [8, ...EMPTIES], side: COLORS });

/** What a themed puzzle can be chosen by. "" is anything. */
export const WISHES = {
  theme: [
    "",
    "corner_given",
    "corner_missed",
    "wedge",
    "edge_lost",
    "unbalanced_edge",
    "diagonal",
    "mobility",
    "wall",
    "tempo",
    "quiet_move",
    "parity",
    "access",
    "stable_discs",
  ],
  difficulty: ["", "easy", "medium", "hard"],
  phase: ["", "midgame", "endgame"],
  from: ["sparring", "saved", "archive"],
} as const;

export const wish = storedOptions("themed", WISHES);

export const editRepertoire = (): void => navigate("practice?repertoire");
