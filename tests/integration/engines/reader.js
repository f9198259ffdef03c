// Works a page through WebDriver, by what is shown and by the names of controls.

import { expect } from "@playwright/test";

/** Runs in the page: the first visible match, in the document or a shadow root, that has the name if one is given. */
function find(selector, name) {
  const roots = [document, ...[...document.querySelectorAll("*")].flatMap((element) => element.shadowRoot ?? [])];
  const nameOf = (one) => (one.getAttribute("aria-label") ?? one.labels?.[0]?.textContent ?? one.textContent).trim();
  const fits = (one) =>
    one.getClientRects().length > 0 &&
    !one.closest('[aria-disabled="true"], .site-poster, .site-unready, .article-still, .article-room') &&
    (!name || nameOf(one).replace(/\s/g, " ") === name);
  const within = (root) => [...(root.querySelector("dialog[open]") ?? root).querySelectorAll(selector)];
  return roots.flatMap(within).find(fits) ?? null;
}

/** Runs in the page: scrolls to an element, and tells whether it is still there two frames later. */
async function staysInView(element) {
  element.scrollIntoView({ block: "center", behavior: "instant" });
  const { top } = element.getBoundingClientRect();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return element.getBoundingClientRect().top === top;
}

export class Reader {
  constructor(driver) {
    this.driver = driver;
  }

  /** Waits for an element, and brings it into view. */
  async find(selector, name = "") {
    const found = () => this.driver.executeScript(find, selector, name);
    const element = await this.driver.wait(found, 30_000, `Found no ${selector} ${name}`, 50);
    await this.driver.wait(() => this.driver.executeScript(staysInView, element), 30_000, `${selector} keeps moving`);
    return element;
  }

  async click(selector, name) {
    const element = await this.find(selector, name);
    await this.driver.actions().move({ origin: element, duration: 0 }).press().release().perform();
  }

  async press(...names) {
    for (const name of names) await this.click("button", name);
  }

  reload() {
    return this.driver.navigate().refresh();
  }

  /** Presses the browser's Back button. */
  back() {
    return this.driver.navigate().back();
  }

  /** Types wherever the focus is. */
  keys(...keys) {
    return this.driver
      .actions()
      .sendKeys(...keys)
      .perform();
  }

  async type(name, ...keys) {
    await this.click("input, textarea", name);
    await this.keys(...keys);
  }

  /** An assertion that retries on an element's text, or a field's value. */
  expect(selector) {
    const text = `const one = (${find})(arguments[0]); return (one?.value ?? one?.textContent ?? "").replace(/\\s/g, " ")`;
    return expect.poll(() => this.driver.executeScript(text, selector));
  }

  get caption() {
    return this.expect('[part~="caption"]');
  }
}
