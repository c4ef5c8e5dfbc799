import "./move-list.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FAULT_MARKS, faultOf, type Review, type ReviewedMove } from "../engine/review";
import type { Place } from "../game/record";
import { discsText, moveText, words } from "../game/text";
import { isDisc, moverOf, type Path, type TreeNode, withoutPass } from "../game/tree";
import { classes, Stone } from "../ui/controls";
import { text } from "./text";

interface Context {
  current: string;
  review?: Review;
  onSelect?: (path: Path) => void;
}

function Loss({ move }: { move: ReviewedMove }): JSX.Element | null {
  const fault = faultOf(move);
  if (move.given) return <span class="note">{text.dealt}</span>;
  if (!fault) return null;
  const discs = discsText(move.loss, move.exact);
  return (
    <span class={`loss ${fault}`} role="img" aria-label={`${text[fault]}, ${text.loses(discs)}`}>
      <b>{FAULT_MARKS[fault]}</b> −{discs}
    </span>
  );
}

function moveButton(node: TreeNode, path: Path, context: Context, main: boolean): JSX.Element {
  const current = path.join() === context.current;
  const reviewed = main && isDisc(node) ? context.review?.moves[node.ply - 1] : undefined;
  const Tag = context.onSelect ? "button" : "span";
  return (
    <Tag
      class={classes("move", `by-${moverOf(node)}`, node.move === "pass" && "pass")}
      aria-current={current}
      // The arrow keys walk the moves, so the list is one stop for the Tab key.
      tabIndex={context.onSelect && (current ? 0 : -1)}
      onClick={() => context.onSelect?.(path)}
    >
      <span class="ply">{isDisc(node) && node.ply} </span>
      {main && <Stone color={moverOf(node)} />}
      <span class="for-readers">{words[moverOf(node)]} </span>
      <span class="name">{moveText(node.move)}</span> {reviewed && <Loss move={reviewed} />}
    </Tag>
  );
}

function comment({ notes }: TreeNode): JSX.Element[] {
  return notes.comment ? [<p class="comment">{notes.comment}</p>] : [];
}

/** The first of `choices` and what follows it; the others are variations. */
function lineItems(
  [node, ...instead]: readonly TreeNode[],
  before: Path,
  context: Context,
  main: boolean,
): JSX.Element[] {
  if (!node) return [];
  const path = [...before, node.move];
  return [
    moveButton(node, path, context, main),
    ...comment(node),
    ...instead.map((each) => (
      <div class="variation">{lineItems([each], before, context, false)}</div>
    )),
    ...itemsAfter(node, path, context, main),
  ];
}

function itemsAfter(node: TreeNode, path: Path, context: Context, main: boolean): JSX.Element[] {
  if (!node.ends) return lineItems(node.children, path, context, main);
  return node.children.flatMap((each, i) => [
    ...(i === 0 ? [<p class="after-end">{text.afterEnd}</p>] : []),
    <div class="variation">{lineItems([each], path, context, false)}</div>,
  ]);
}

// scrollIntoView would also scroll the page, and take the board out of sight on a phone.
function keepCurrentInView(list: HTMLElement): void {
  const move = list.querySelector<HTMLElement>("[aria-current=true]");
  const top = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
  const hidden = Math.abs(top - list.scrollTop) > list.clientHeight / 2 - 40;
  if (hidden) list.scrollTop = top;
  if (document.activeElement?.matches(".move")) move?.focus({ preventScroll: true });
}

interface MoveListProps {
  place: Place;
  review?: Review;
  onSelect?: (path: Path) => void;
  hint?: string;
}

export function MoveList({ place, review, onSelect, hint }: MoveListProps): JSX.Element {
  const list = useRef<HTMLElement>(null);
  const { root } = place.game;
  const current = withoutPass(place.path).join();
  useLayoutEffect(() => {
    if (list.current) keepCurrentInView(list.current);
  }, [current, review === undefined]);
  return (
    <section class="card move-list" ref={list} aria-label={text.moves} tabIndex={0}>
      {comment(root)}
      {itemsAfter(root, [], { current, review, onSelect }, true)}
      {root.children.length === 0 && hint && <p class="hint">{hint}</p>}
    </section>
  );
}
