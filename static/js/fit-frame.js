// The figure in embed.html fills its frame, unless the frame has just the height that it needs.

/** Time for the figure to rearrange itself. An animation frame might never come in an iframe that is off screen. */
const REARRANGING_MILLISECONDS = 30;

/** Call once the figure is drawn. @param {(height: number) => void} tell hears the height that it needs */
export function fitFrame(tell) {
  const page = document.documentElement;
  let needed = 0;

  function measure() {
    if (page.hasAttribute("data-boxed")) return;
    needed = Math.ceil(document.body.getBoundingClientRect().height);
    tell(needed);
  }
  /** @param {number} slack a zoomed page may round the height that it was told */
  const fit = (slack) => page.toggleAttribute("data-boxed", Math.abs(innerHeight - needed) > slack);

  measure();
  fit(0);
  new ResizeObserver(measure).observe(document.body);
  let height = innerHeight;
  addEventListener("resize", () => {
    // After a change of width alone, a page that follows the height is about to be told the new one.
    if (innerHeight !== height) fit(1);
    height = innerHeight;
  });
  setTimeout(() => page.toggleAttribute("data-drawn", true), REARRANGING_MILLISECONDS);
}
