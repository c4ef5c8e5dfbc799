import type { Line } from "../engine/search";
import type { Square } from "../game/board";
import { scoreText, words } from "../game/text";
import { isDisc, moverOf, type TreeNode } from "../game/tree";
import { classes } from "../ui/controls";
import type { Layer, Mark } from "./board-view";
import { text } from "./text";

// A move this many discs behind the best is drawn fainter.
const POOR_MOVE_LOSS = 6;

function layerOf<Item>(items: readonly Item[], entry: (item: Item) => [Square, Mark]): Layer {
  return new Map(items.map(entry));
}

export function proofText({ proof, depth, confidence }: Line): string {
  if (proof === "exact") return words.proved;
  if (proof === "outcome") return words.bound;
  return proof === "selective" ? words.likely(confidence) : words.depth(depth);
}

/** `lines` come best first. */
export function scoreLayer(lines: readonly Line[]): Layer {
  const top = lines[0]?.score ?? 0;
  return layerOf(lines, (line) => {
    const exact = line.proof === "exact";
    const best = line === lines[0] || (exact && lines[0]?.proof === "exact" && line.score === top);
    const score = scoreText(line.score, exact);
    const poor = top - line.score >= POOR_MOVE_LOSS;
    const detail = line.proof === "selective" ? `${line.confidence}%` : words.depth(line.depth);
    const node = (
      <span class={classes("square-score", exact && "exact", best && "best", poor && "poor")}>
        <b>{score}</b> <small>{exact ? words.proved : detail}</small>
      </span>
    );
    return [
      line.move,
      { node, label: `${score}, ${proofText(line)}${best ? `, ${text.best}` : ""}` },
    ];
  });
}

/** Numbers the discs that `nodes` placed. */
export function numberLayer(nodes: readonly TreeNode[]): Layer {
  return layerOf(nodes.filter(isDisc), ({ move, ply }) => [
    move,
    { node: <span class="move-number" data-number={ply} />, label: text.moveNumber(ply) },
  ]);
}

/** Small numbered discs for moves that are yet to be played. */
export function lineLayer(nodes: readonly TreeNode[]): Layer {
  return new Map(
    nodes.filter(isDisc).map((node, i) => [
      node.move,
      {
        node: <span class={`line-step ${moverOf(node)}`} data-number={i + 1} />,
        label: text.step(i + 1),
      },
    ]),
  );
}

export function stableLayer(squares: readonly Square[]): Layer {
  return layerOf(squares, (square) => [square, { node: <i class="stable" />, label: text.stable }]);
}

export function reasonLayer(squares: readonly Square[]): Layer {
  return layerOf(squares, (square) => [square, { node: <i class="reason" />, label: text.reason }]);
}

export function regionLayer(regions: readonly Square[][]): Layer {
  return new Map(
    regions.flatMap((region) => {
      const odd = region.length % 2 === 1;
      const label = odd ? text.oddRegion(region.length) : text.evenRegion(region.length);
      return region.map((square, i) => {
        const node = (
          <i class={`region ${odd ? "odd" : "even"}`} data-number={i === 0 ? region.length : ""} />
        );
        return [square, { node, label }];
      });
    }),
  );
}

export function ringLayer(square: Square, tone: "good" | "bad", label: string): Layer {
  return new Map([[square, { node: <i class={`ring ${tone}`} />, label }]]);
}

/** A small tag in the corner of a square. */
export function badgeLayer(square: Square, tone: string, content: string, label: string): Layer {
  return new Map([[square, { node: <span class={`badge ${tone}`}>{content}</span>, label }]]);
}
