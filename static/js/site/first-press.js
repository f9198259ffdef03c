// Answers the first press on a prerendered figure. See src/ui/site/first_press.rs.

/** @param {Element} sheet @param {string} path */
const follow = (sheet, path) =>
  path
    .split("/")
    .slice(1)
    .reduce((/** @type {Element | undefined} */ element, place) => element?.children[Number(place)], sheet);

/** Shows what using `control` does, if that was prerendered, and returns whether it was. @param {Element} control */
export function answerFirstPress(control) {
  const sheet = control.closest(".sheet");
  if (!sheet) return false;
  const scripts = [...(control.closest(".figure-card")?.querySelectorAll("script") ?? [])];
  const answer = scripts.filter(({ dataset }) =>
    dataset.press?.split(" ").some((path) => follow(sheet, path) === control),
  );
  if (answer.some(({ dataset }) => dataset.path === undefined)) return true;
  // They hold only for the figure as it opened.
  for (const script of scripts) script.remove();

  for (const { dataset, text } of answer) {
    const stale = follow(sheet, dataset.path ?? "");
    stale?.insertAdjacentHTML("afterend", text);
    const fresh = stale?.nextElementSibling;
    if (stale && fresh && "shallow" in dataset) takeAttributes(stale, fresh);
    else stale?.remove();
  }
  return answer.length > 0;
}

/** The element itself stays, and so keeps its contents and the focus. @param {Element} element @param {Element} model */
function takeAttributes(element, model) {
  for (const name of element.getAttributeNames()) if (!model.hasAttribute(name)) element.removeAttribute(name);
  for (const { name, value } of model.attributes) element.setAttribute(name, value);
  model.remove();
}
