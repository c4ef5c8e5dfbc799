import type { Move } from "../../game/board";
import type { Entry, Solution } from "../../print/worksheet-state";

/** Two estimates this close cannot be told apart. */
const NEAR_DISCS = 1;

export interface Answer extends Solution {
  /** The other moves that a coach should accept. */
  others: Move[];
}

/** A solution that came with the position stands, unless it is an estimate that the search refutes. */
export function answerOf({ solution, lines }: Entry): Answer | undefined {
  const [best] = lines ?? [];
  if (!lines || !best) return undefined;
  const exact = lines.every(({ proof }) => proof === "exact");
  const good = lines.filter(({ score }) => best.score - score <= (exact ? 0 : NEAR_DISCS));
  const agreed = good.find(({ move }) => move === solution?.line[0]);
  const { pv: line, score, move } = agreed ?? best;
  // An estimate says nothing against a proof, and so names no move beside it.
  if (solution?.exact && !exact) return { ...solution, others: [] };
  const others = good.map((each) => each.move).filter((each) => each !== move);
  if (!agreed || !solution) return { line, score, exact, others };
  // Its reasons quote its own line, which only a proof replaces.
  return { ...solution, others, ...(exact && !solution.exact && { line, score, exact }) };
}
