// Every game is finished by touch on a small phone, in each browser, and again while a keyboard takes half the screen.
// WebKit's driver turns each touch into a click of the mouse.

import { expect } from "@playwright/test";
import { Key } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { test } from "./engines/test.js";

const [WIDTH, HEIGHT, WITH_KEYBOARD] = [360, 560, 270];

/** The sandbox in a frame of a phone's size, since a window cannot be made so small. */
class Phone {
  constructor(reader) {
    Object.assign(this, { reader, driver: reader.driver, finger: new Pointer("finger", Pointer.Type.TOUCH) });
  }

  async open(query, height) {
    await this.reader.host(`<iframe src="index.html?${query}" width="${WIDTH}" height="${height}"></iframe>`);
    await this.driver.switchTo().frame(0);
    await this.reader.find("[data-cramped]");
  }

  resize(height) {
    return this.driver.executeScript((to) => frameElement.setAttribute("height", to), height);
  }

  async touch(element) {
    const { finger } = this;
    const tap = [finger.move({ origin: element, duration: 0 }), finger.press(), finger.release()];
    await this.driver
      .actions({ async: true })
      .insert(finger, ...tap)
      .perform();
  }

  /** Presses buttons by their names. A number touches that place in the picture. */
  async tap(...targets) {
    for (const target of targets) {
      const place = `.touchable:nth-child(${target + 1})`;
      await this.touch(await (Number.isInteger(target) ? this.reader.find(place) : this.reader.find("button", target)));
    }
  }

  /** Touches a field, which brings up the keyboard, and types. */
  async type(name, ...keys) {
    await this.touch(await this.reader.find("input, textarea", name));
    await this.resize(WITH_KEYBOARD);
    await expect.poll(() => this.driver.executeScript(() => innerHeight)).toBe(WITH_KEYBOARD);
    await this.reader.keys(...keys);
  }
}

/** Each game's query, how it is finished by touch alone and by typing, and its last words. */
const GAMES = {
  "hats: try": {
    query: "puzzle=hats&mode=try&hats=RB",
    touch: (phone) => phone.tap("Red", "Be No. 2", "Blue", "Your score"),
    ending: "You followed the plan every time.",
  },
  "hats: invent": {
    query: "puzzle=hats&mode=invent&prisoners=4&rule=if+me+%3D+2+say+red;+if+me+is+odd+say+next;+say+last",
    touch: (phone) => phone.tap("Remove line 1"),
    async type(phone) {
      await phone.tap("Keyboard");
      await phone.type("Or type it");
      await phone.driver.executeScript(() => document.activeElement.select());
      await phone.reader.keys("if me is odd say next; say last");
    },
    ending: "Goal reached!",
  },
  "coins: try": {
    query: "puzzle=coins&mode=try&stacks=3&fake-stacks=2",
    touch: (phone) => phone.tap(0, 2, 2, "Weigh", "Accuse…", 2, "Accuse stack 2"),
    async type(phone) {
      await phone.tap("Keyboard");
      await phone.type("Coins from stack 1", "1");
      await phone.type("Coins from stack 2", "2", Key.ENTER);
      await phone.tap("Accuse…", "Stack 2", "Accuse stack 2");
    },
    ending: "Proven: stack 2 is fake.",
  },
  "coins: invent": {
    query: "puzzle=coins&mode=invent&stacks=3",
    touch: (phone) => phone.tap(0, 2, 2),
    async type(phone) {
      await phone.tap("Keyboard");
      await phone.type("Coins from stack 2", "1");
      await phone.type("Coins from stack 3", "2");
    },
    ending: "Goal reached!",
  },
  "bits: try": {
    query: "puzzle=bits&mode=try&flips=5",
    async touch(phone) {
      await phone.tap("Send", "Be the receiver", "Weigh check 1", "Weigh check 2", "Weigh check 4");
      await phone.reader.find("button", "Mend nothing");
      await phone.tap(4, "Mend bit 5");
    },
    ending: "Yes!",
  },
  "balance: try": {
    query: "puzzle=balance&mode=try&coins=3&fake=lighter&fake-coin=3",
    touch: (phone) => phone.tap(0, 1, "Weigh", "Accuse…", 2, "Accuse"),
    async type(phone) {
      await phone.tap("Keyboard");
      await phone.type("left pan", "1");
      await phone.type("right pan", "2", Key.ENTER);
      await phone.tap("Accuse…");
      await phone.type("fake coin", "3", Key.ENTER);
    },
    ending: "Coin 3 is the fake",
  },
  "silence: try": {
    query: "puzzle=silence&mode=try",
    touch: (phone) => phone.tap("Red"),
    ending: "Yes!",
  },
  "balance: invent": {
    query: "puzzle=balance&mode=invent&coins=3",
    touch: (phone) => phone.tap(0, 1, "Weighing 2", 0, 2),
    async type(phone) {
      await phone.tap("Keyboard");
      await phone.type("left pan", "1");
      await phone.type("right pan", "2");
      await phone.tap("Weighing 2");
      await phone.type("left pan", "1");
      await phone.type("right pan", "3");
    },
    ending: "No plan can do better!",
  },
};

for (const engine of ["Firefox", "WebKit"]) {
  const inEngine = test.extend({ engine: [engine, { scope: "worker" }] });
  for (const [name, { query, touch, type, ending }] of Object.entries(GAMES)) {
    for (const [how, finish, height] of [
      ["by touch", touch, HEIGHT],
      ["under a keyboard", type ?? touch, type ? HEIGHT : WITH_KEYBOARD],
    ]) {
      inEngine(`${engine}: ${name}, ${how}`, async ({ reader }) => {
        const phone = new Phone(reader);
        await phone.open(query, height);
        await finish(phone);
        await reader.caption.toContain(ending);
      });
    }
  }
}
