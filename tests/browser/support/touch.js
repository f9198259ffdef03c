// Fingers on a touch screen, several at once.

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `stroke` draws a finger through some points, and `rest` leaves a contact on the screen until `lift`. */
export async function touchScreen(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const resting = [];
  return {
    async rest(at) {
      resting.push({ ...at, id: resting.length + 1 });
      await send("touchStart", resting);
    },
    lift: () => send("touchEnd", resting.splice(0)),
    async stroke(...path) {
      const [first, ...rest] = path.map((at) => ({ ...at, id: 0 }));
      await send("touchStart", [...resting, first]);
      for (const at of rest) await send("touchMove", [...resting, at]);
      await send("touchEnd", [rest.at(-1) ?? first]);
    },
  };
}

/** Some points on the way from one to another. */
export const between = (from, to) =>
  [0, 0.2, 0.4, 0.6, 0.8, 1].map((part) => ({
    x: from.x + part * (to.x - from.x),
    y: from.y + part * (to.y - from.y),
  }));
