// The buttons that print one session of the unit for teachers.

export function offerPrinting() {
  for (const session of document.querySelectorAll(".session")) {
    const button = session.querySelector(".session-materials > button");
    button?.removeAttribute("hidden");
    button?.addEventListener("click", () => {
      session.toggleAttribute("data-printing", true);
      print();
    });
  }
  // A phone may still be laying out its pages after `afterprint`, so the choice lasts until the reader is back.
  const forget = () => document.querySelector("[data-printing]")?.removeAttribute("data-printing");
  for (const event of ["pointerdown", "keydown", "wheel", "click"]) addEventListener(event, forget, true);
}
