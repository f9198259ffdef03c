// The button that copies a solution's program.

const COPIED_FOR_MILLISECONDS = 4000;

export function offerCopy() {
  const code = document.querySelector("article pre");
  const button = document.querySelector(".solution-copy > button");
  const status = document.querySelector(".solution-copy > [role=status]");
  if (!code || !button || !status) return;
  let timer = 0;
  button.removeAttribute("hidden");
  button.addEventListener("click", async () => {
    clearTimeout(timer);
    status.textContent = "";
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      status.textContent = status.getAttribute("data-copied");
      timer = setTimeout(() => status.replaceChildren(), COPIED_FOR_MILLISECONDS);
    } catch {
      // A page without HTTPS has no clipboard at all.
      getSelection()?.selectAllChildren(code);
      status.textContent = status.getAttribute("data-denied");
    }
  });
}
