// The sticky figure shows the step of the paragraph that is being read.

const line = document.querySelector("#line");
const paragraphs = [...document.querySelectorAll("[data-shows]")];

/** A paragraph's turn comes when its top has risen this far below the figure, in pixels. */
const READING_DISTANCE = 160;

let current;

function follow() {
  const readingLine = line.getBoundingClientRect().bottom + READING_DISTANCE;
  const reached = paragraphs.findLast((one) => one.getBoundingClientRect().top < readingLine) ?? paragraphs[0];
  if (reached === current) return;
  current = reached;
  for (const paragraph of paragraphs) paragraph.ariaCurrent = paragraph === current ? "step" : null;

  // `next` plays a step, and `step` jumps to its end.
  const step = Number(current.dataset.shows);
  if (step === line.step + 1) line.next();
  else line.step = step;
}

addEventListener("scroll", follow);
addEventListener("resize", follow);
line.ready.then(follow);
