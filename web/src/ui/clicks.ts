/**
 * Drops the second click of a double click, which would land on whatever the first one brought
 * under the pointer. A control with `data-repeats` takes every click that it is given in a row.
 */
export function dropSecondClicks(): () => void {
  let repeating: Element | null = null;
  const listener = (event: MouseEvent): void => {
    const control = (event.target as Element).closest("[data-repeats]");
    if (event.detail <= 1) repeating = control;
    else if (!control || control !== repeating) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("click", listener, true);
  return () => removeEventListener("click", listener, true);
}
