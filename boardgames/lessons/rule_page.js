// Ranks with the index that core/rule_index.py made. Each function mirrors its namesake there.

const byId = (id) => document.getElementById(id);
const { index, limits } = JSON.parse(byId("index").textContent);
// Maps, so that a word such as "constructor" is only a word.
const [stems, phrases, weights] = [index.reader.stems, index.reader.phrases, index.weights].map(
  (table) => new Map(Object.entries(table)),
);
const forms = [...stems.keys()];

function words(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  return plain.match(new RegExp(limits.word, "g")) ?? [];
}

function lessALetter(word) {
  return [word, ...[...word].map((_, n) => word.slice(0, n) + word.slice(n + 1))];
}

function known(word, isLast) {
  if (stems.has(word) || /\d/.test(word)) return word;
  if (isLast && word.length >= limits.start) {
    word = forms.find((form) => form.startsWith(word)) ?? word;
  }
  if (!stems.has(word) && word.length >= limits.slip) {
    const near = new Set(lessALetter(word));
    const isNear = (form) => form[0] === word[0] && lessALetter(form).some((cut) => near.has(cut));
    word = forms.find(isNear) ?? word;
  }
  return word;
}

function* terms(given) {
  const rest = given.map((word) => stems.get(word) ?? word);
  let before = [];
  while (rest.length) {
    let length = Math.min(index.reader.longest, rest.length);
    while (length > 1 && !phrases.has(rest.slice(0, length).join(" "))) length--;
    const phrase = rest.splice(0, length).join(" ");
    const meanings = phrases.get(phrase) ?? [phrase];
    if (!meanings.length) continue;
    yield* meanings;
    yield* before.flatMap((one) => meanings.map((other) => `${one}+${other}`));
    if (phrases.has(phrase)) yield `=${phrase}`;
    before = meanings;
  }
}

function rank(question, game) {
  const wanted = index.rules.filter((rule) => !game || rule.startsWith(`${game}.`));
  if (!question.trim()) return wanted;
  if (wanted.includes(question.trim())) return [question.trim()];
  const asked = words([...question].slice(0, limits.question).join(""));
  const sums = index.rules.map(() => 0);
  for (const term of new Set(terms(asked.map((word, n) => known(word, n + 1 === asked.length))))) {
    for (const [place, weight] of Object.entries(weights.get(term) ?? {})) {
      sums[place] += weight;
    }
  }
  const scores = new Map(index.rules.map((rule, n) => [rule, sums[n]]));
  wanted.sort((one, other) => scores.get(other) - scores.get(one));
  const found = wanted.filter((rule) => scores.get(rule) * limits.cut_off > scores.get(wanted[0]));
  return varied(found, scores);
}

function varied(found, scores) {
  const [seen, shares] = [new Map(), new Map()];
  for (const rule of found) {
    const before = seen.get(index.numbers[rule]) ?? 0;
    shares.set(rule, scores.get(rule) / (2 + before));
    seen.set(index.numbers[rule], before + 1);
  }
  return [...found].sort((one, other) => shares.get(other) - shares.get(one));
}

const cards = new Map(index.rules.map((rule) => [rule, byId(rule)]));

function show() {
  const found = rank(byId("question").value, byId("game").value);
  byId("rules").replaceChildren(...found.map((rule) => cards.get(rule)));
  byId("said").textContent = found.length ? "" : byId("said").dataset.none;
}

document.querySelector("[role=search]").addEventListener("input", () => {
  show();
  // The bar stays in view far down the page, but the best rule is at the top.
  const bar = document.querySelector("[role=search]").getBoundingClientRect();
  scrollBy(0, Math.min(0, byId("said").getBoundingClientRect().top - bar.bottom));
});
// A link such as rules.html#rialto asks for one game's rules.
for (const option of byId("game").options) {
  if (`#${option.value}` === location.hash) option.selected = true;
}
// A browser may fill the fields in again after Back.
addEventListener("pageshow", () => (byId("question").value || byId("game").value) && show());
