// play.html: the address says what is open, so Back, a reload and a link all work alike.

const [lobby, stage, notice, asked] = ["lobby", "stage", "notice", "asked"].map((id) => document.getElementById(id));
const tableKey = (game) => `${location.pathname} table ${game}`;
let current;

function keyFor(address) {
  const game = new URLSearchParams(address).get("table");
  // Any new deal of a game offers the last one back. A link's text ends in its checksum.
  return game ? tableKey(game) : `${location.pathname} ${address.slice(-40)}`;
}

function tell(line, isError = false) {
  notice.textContent = line ?? "";
  notice.className = isError ? "refused" : line ? "loading" : "";
}

function showLobby(reason) {
  [lobby.hidden, stage.hidden] = [false, true];
  tell(reason, true);
  for (const form of lobby.querySelectorAll("form")) {
    const resume = form.querySelector(".resume");
    const address = recall(`${tableKey(form.id)} address`);
    resume.hidden = !(address && recall(tableKey(form.id)));
    resume.href = `#${address}`;
    form.inert = Boolean(engine.failure);
  }
}

function route() {
  const address = location.hash.slice(1);
  current?.close();
  current = null;
  if (!address || document.getElementById(address)?.matches("form")) {
    showLobby(engine.failure);
    return document.getElementById(address)?.scrollIntoView();
  }
  lobby.hidden = true;
  tell(words.loading);
  const el = document.createElement("div");
  document.getElementById("panel").replaceChildren(el);
  current = new Player(el, { opening: { address }, key: keyFor(address), giveUp: showLobby, opened });
}

function opened({ game, question }) {
  tell();
  stage.hidden = false;
  asked.textContent = question ?? "";
  for (const ways of stage.querySelectorAll("[data-game]")) ways.hidden = ways.dataset.game !== game;
  if (location.hash.startsWith("#table=")) keep(`${tableKey(game)} address`, location.hash.slice(1));
  scrollTo(0, 0);
  current.panel.focus({ preventScroll: true });
}

for (const form of lobby.querySelectorAll("form")) {
  const seats = [...form.querySelectorAll(".seats select")];
  const taken = () => seats.slice(0, form.elements.count.value);
  form.onchange = () => seats.forEach((seat) => (seat.closest("label").hidden = !taken().includes(seat)));
  form.onchange();
  form.onsubmit = (event) => {
    event.preventDefault();
    const kinds = taken().map((seat) => (event.submitter?.name === "people" ? "person" : seat.value));
    location.hash = `table=${form.id}&seats=${kinds}&seed=${Math.floor(Math.random() * 1e6)}`;
  };
}
addEventListener("hashchange", route);
route();
if (!engine.failure) engine.start().then(() => current || showLobby(engine.failure));
