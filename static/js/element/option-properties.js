// Every option as a property in camel case, which reads and writes its attribute.

import { shapes } from "build:script";
import { itemsOf } from "./option-values.js";

/** As `list_text` in src/figure/options/keys.rs does for `solve`. @param {string[]} items @param {string} shape */
function joined(items, shape) {
  if (shape === "Single") return items.join(" or ");
  return items.join(shape === "Writing" || items.some((item) => item.includes(",")) ? "; " : ", ");
}

/** @param {object} prototype keeps any property that it has already */
export function defineOptionProperties(prototype) {
  for (const [key, shape] of Object.entries(shapes)) {
    const name = key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    if (Object.hasOwn(prototype, name)) continue;
    Object.defineProperty(prototype, name, {
      /** @this {Element} */
      get() {
        const value = this.getAttribute(key) ?? this.getAttribute(name);
        return shape === "Flag" ? !/^(null|false|no|off|0)$/i.test(`${value}`) : (value ?? "");
      },
      /** @this {Element} @param {unknown} value */
      set(value) {
        // On a server, or before the element is defined, React writes the property's name as an attribute.
        if (name !== key) this.removeAttribute(name);
        if ((value ?? false) === false) return this.removeAttribute(key);
        this.setAttribute(key, value === true ? "" : joined(itemsOf(value), shape));
      },
    });
  }
}
