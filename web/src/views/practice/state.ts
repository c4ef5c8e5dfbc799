import { COLORS } from "../../game/board";
import { navigate } from "../../state/route";
import { storedOptions } from "../../state/stored";

export const MIN_EMPTIES = 4;
export const MAX_EMPTIES = 24;
const EMPTIES = Array.from({ length: MAX_EMPTIES - MIN_EMPTIES + 1 }, (_, i) => MIN_EMPTIES + i);

export const options = storedOptions("practice", { empties: [8, ...EMPTIES], side: COLORS });

export const editRepertoire = (): void => navigate("practice?repertoire");
