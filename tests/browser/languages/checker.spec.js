// What `scripts/words` tells a translator. It needs no browser.

import { expect, test } from "@playwright/test";
import { faultsOf } from "../../../scripts/lib/words/check.js";
import { sourcesOf } from "../../../scripts/lib/words/files.js";
import { pseudoSources } from "../support/pseudo.js";

const ENGLISH = `
-hat = hat
red = red
sees = { $count ->
    [one] I see one { $color } { -hat }.
   *[other] I see { $count } of them.
  }
fate = { $right ->
    [yes] Now you go free.
   *[no] Now you must stay.
  }
`;
const SOUND = {
  red: "rot\n    .plural = rote",
  sees: 'Ich sehe { amount }.\namount = { $count } { FORM($color, "plural") } Hüte',
  fate: "{ $right ->\n    [yes] Frei.\n   *[no] Bleib.\n  }",
};

function faults(changes) {
  const entries = Object.entries({ ...SOUND, ...changes }).filter(([, text]) => text);
  const hats = entries.map(([id, text]) => `${id} = ${text}\n`).join("");
  return faultsOf("de", { hats }, { hats: ENGLISH }).join("\n");
}

test("a sound translation has no faults", () => {
  expect(faults({})).toBe("");
  expect(faultsOf("en", pseudoSources(), sourcesOf("en"))).toEqual([]);
});

test("each kind of fault is named", () => {
  for (const [changes, fault] of [
    [{ fate: "" }, "hats.ftl: fate is missing"],
    [{ extra: "Mehr" }, "extra is unknown"],
    [{ red: "{ rot" }, "cannot be read"],
    [{ fate: `${SOUND.fate}\nfate = Frei.` }, "line 9 has fate again"],
    [{ sees: "{ $count } { $colour }" }, "sees has $colour, but is given $count, $color"],
    [{ sees: "{ $count } Hüte" }, "sees does not show $color"],
    [{ fate: "Frei." }, "fate has no [yes] or [no] for $right"],
    [{ sees: "{ $count ->\n [few] a\n *[other] { $count } { $color }\n }" }, "has [few] for $count"],
    [{ red: "{ -farbe }" }, "red quotes -farbe, which is not in this file"],
    [{ red: "rot" }, 'asks for the form "plural"'],
    [{ red: "{ NUMBER(1) }" }, "red calls NUMBER"],
    [{ red: "*rot" }, "red has a stray *"],
    [{ fate: ENGLISH.split("fate = ")[1] }, "fate is still in English"],
  ]) {
    expect(faults(changes)).toContain(fault);
  }
  expect(faultsOf("de", { hut: "" }, { hats: ENGLISH })).toEqual(["hats.ftl is missing", "hut.ftl is unknown"]);
});
