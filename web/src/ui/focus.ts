/** For `onMouseDown`: a click takes no focus, so the arrow keys go on stepping through the game. */
export function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Gives the focus back, or to the view if the control that had it has gone. */
export function returnFocus(to: Element | null): void {
  const usable = to instanceof HTMLElement && to.isConnected && to !== document.body;
  (usable ? to : document.querySelector("main"))?.focus({ preventScroll: true });
}
