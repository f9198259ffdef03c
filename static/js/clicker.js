// In a page that is one figure, a clicker works before anything has been clicked.
addEventListener("keydown", (event) => {
  const figure = document.querySelector("main > *")?.shadowRoot?.querySelector(".puzzle");
  if (event.target !== document.body || !figure) return;
  if (!figure.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
});
