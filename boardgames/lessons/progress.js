// Marks how many of a lesson's questions have been answered, and in which chapters.

const progress = document.querySelector(".progress");
const questions = players.filter(({ el, hasPlaces }) => hasPlaces && el.querySelector(".bg-posed"));
const chapters = [...document.querySelectorAll(".toc a")].map((link) => ({
  link,
  heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
}));

const isAnswered = ({ place, recording }) => place !== recording.start;
const chapterOf = ({ el }) =>
  chapters.findLast(({ heading }) => heading.compareDocumentPosition(el) & Node.DOCUMENT_POSITION_FOLLOWING);

function showProgress() {
  const done = questions.filter(isAnswered).length;
  progress.hidden = false;
  progress.querySelector("button").style.visibility = done ? "" : "hidden";
  progress.style.setProperty("--done", done / questions.length);
  progress.querySelector("span").textContent = `${done} / ${questions.length}`;
  for (const chapter of chapters) {
    const own = questions.filter((question) => question.chapter === chapter);
    if (own.length) chapter.link.dataset.done = own.every(isAnswered);
  }
}

if (progress && questions.length > 2) {
  for (const question of questions) question.chapter = chapterOf(question);
  document.addEventListener("bg-shown", () => requestAnimationFrame(showProgress));
  progress.querySelector("button").onclick = () => {
    for (const player of players) if (player.hasPlaces) player.keepPlace(player.recording.start);
    location.reload();
  };
  showProgress();
}
if (matchMedia("(min-width: 1260px)").matches) document.querySelector(".toc details")?.setAttribute("open", "");
