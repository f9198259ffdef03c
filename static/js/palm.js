// While anything else touches the screen, such as a palm on a whiteboard, a browser makes no click of a tap.

const LONGEST_TAP_MILLISECONDS = 500;
const WIDEST_TAP_PIXELS = 20;

/** Makes those clicks. @param {HTMLElement} root */
export function acceptTapsBesidePalm(root) {
  /** @type {TouchEvent | undefined} */
  let start;
  root.addEventListener("touchstart", (event) => (start = event), { passive: true });
  root.addEventListener("touchend", (end) => {
    if (!start || end.touches.length === 0 || !end.cancelable) return;
    const [down, up] = [start.changedTouches[0], end.changedTouches[0]];
    const moved = Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY);
    if (moved > WIDEST_TAP_PIXELS || end.timeStamp - start.timeStamp > LONGEST_TAP_MILLISECONDS) return;
    end.preventDefault();
    /** @type {HTMLElement} */ (up.target).focus();
    up.target.dispatchEvent(new MouseEvent("click", end));
  });
}
