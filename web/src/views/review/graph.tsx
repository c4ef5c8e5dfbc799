import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { leadScale } from "../../board/scoreboard";
import { faultOf, type Review } from "../../engine/review";
import { scoreText } from "../../game/text";
import { classes } from "../../ui/controls";
import { text } from "./text";

const GRID_LEADS = [32, 8, -8, -32];

/** In percent from the top. The margin keeps a wipe-out's point inside the picture. */
const yOf = (lead: number): number => 50 - 45 * leadScale(lead);

interface GraphProps {
  review: Review;
  ply: number;
  onSelect: (ply: number) => void;
}

function Curve({ graph }: Review): JSX.Element {
  const points = graph.map(({ score }, ply) => `${ply},${yOf(score)}`);
  const last = graph.length - 1;
  const area = `0,50 ${points.join(" ")} ${last},50`;
  const provedFrom = graph.findLastIndex((point) => !point.exact) + 1;
  return (
    <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden>
      <clipPath id="graph-area">
        <polygon points={area} />
      </clipPath>
      {GRID_LEADS.map((lead) => (
        <line class="grid" x2={last} y1={yOf(lead)} y2={yOf(lead)} />
      ))}
      <rect class="black" width={last} height="50" clip-path="url(#graph-area)" />
      <rect class="white" width={last} y="50" height="50" clip-path="url(#graph-area)" />
      <line class="axis" x2={last} y1="50" y2="50" />
      <polyline class="estimated" points={points.slice(0, provedFrom + 1).join(" ")} />
      <polyline class="proved" points={points.slice(provedFrom).join(" ")} />
    </svg>
  );
}

const leftOf = ({ moves }: Review, ply: number): string => `${(100 * ply) / moves.length}%`;

function pointOf(review: Review, ply: number): JSX.CSSProperties {
  return { left: leftOf(review, ply), top: `${yOf(review.graph[ply]?.score ?? 0)}%` };
}

function Scale(): JSX.Element {
  return (
    <div class="graph-scale" aria-hidden>
      {[...GRID_LEADS, 0].map((lead) => (
        <span style={{ top: `${yOf(lead)}%` }}>{scoreText(lead, true)}</span>
      ))}
    </div>
  );
}

function Dots(review: Review): JSX.Element {
  const dots = review.moves.map((move) => {
    const fault = faultOf(move);
    const decisive = move.ply === review.decisive_ply && "decisive";
    const marked = decisive || (fault && fault !== "inaccuracy");
    return (
      marked && <i class={classes("dot", fault, decisive)} style={pointOf(review, move.ply)} />
    );
  });
  return <>{dots}</>;
}

/** For paper, where the moves are numbered along it. */
export function StillGraph({ review }: { review: Review }): JSX.Element {
  const every = review.moves.length > 12 ? 10 : 1;
  return (
    <div class="graph" aria-hidden>
      <Scale />
      <div class="graph-plot">
        <Curve {...review} />
        <Dots {...review} />
        {review.moves
          .filter(({ ply }) => ply % every === 0)
          .map(({ ply }) => (
            <span
              class="graph-ply"
              style={{ left: leftOf(review, ply), translate: `-${leftOf(review, ply)}` }}
            >
              {ply}
            </span>
          ))}
      </div>
    </div>
  );
}

export function Graph({ review, ply, onSelect }: GraphProps): JSX.Element {
  const [pointed, setPointed] = useState<number>();
  const last = review.moves.length;
  const left = (at: number): string => leftOf(review, at);
  const score = (at: number): string =>
    scoreText(review.graph[at]?.score ?? 0, review.graph[at]?.exact ?? false);
  const plyAt = (event: JSX.TargetedMouseEvent<HTMLElement>): number => {
    const box = event.currentTarget.getBoundingClientRect();
    return Math.round(last * Math.min(1, Math.max(0, (event.clientX - box.left) / box.width)));
  };
  const labelled = pointed ?? ply;
  return (
    <div class="graph">
      <Scale />
      <div
        class="graph-plot"
        role="slider"
        tabIndex={0}
        aria-label={text.graph}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={ply}
        aria-valuetext={text.graphValue(ply, score(ply))}
        onClick={(event) => onSelect(plyAt(event))}
        onPointerMove={(event) => {
          if (event.buttons === 1 && plyAt(event) !== ply) onSelect(plyAt(event));
          setPointed(plyAt(event));
        }}
        onPointerLeave={() => setPointed(undefined)}
      >
        <Curve {...review} />
        <i class="graph-cursor" style={{ left: left(ply) }} />
        <Dots {...review} />
        <i class="dot current" style={pointOf(review, labelled)} />
        <span
          class={classes("graph-label", (review.graph[labelled]?.score ?? 0) > 0 && "low")}
          style={{ left: left(labelled), translate: `-${left(labelled)}` }}
        >
          {labelled}. <b>{score(labelled)}</b>
        </span>
      </div>
    </div>
  );
}
