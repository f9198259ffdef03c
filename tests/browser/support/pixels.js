import sharp from "sharp";

/** A screenshot's colour channels, without the left and right edges, where the page shows at rounded corners. */
export async function pixelsOf(locator) {
  const picture = sharp(await locator.screenshot());
  const { width, height } = await picture.metadata();
  return picture
    .extract({ left: 16, top: 2, width: width - 32, height: height - 4 })
    .raw()
    .toBuffer();
}

/** How many channels differ by more than the smoothing of an edge does from one painting to the next. */
export const differences = (one, other) => one.filter((value, at) => !(Math.abs(value - other[at]) <= 24)).length;
