"use strict";

const form = document.getElementById("filters");
const groups = [...document.querySelectorAll(".group")].map((element) => ({
  element,
  cases: [...element.querySelectorAll(".case")],
}));
const total = groups.reduce((sum, group) => sum + group.cases.length, 0);

const fold = (text) => text.normalize("NFKC").toLowerCase();
const searchable = new Map();

// A case's own text, with its group's title and edits. Read at the first search, and kept.
function textOf(item, group) {
  if (!searchable.has(item)) {
    const parts = [item, ...group.querySelectorAll(".name, .edit")];
    searchable.set(item, fold(parts.map((part) => part.textContent).join(" ")));
  }
  return searchable.get(item);
}

function applyFilters() {
  const { text, ...choices } = Object.fromEntries(new FormData(form));
  const chosen = Object.entries(choices).filter(([, value]) => value);
  const words = fold(text).split(/\s+/).filter(Boolean);
  let matches = 0;
  for (const { element, cases } of groups) {
    const matching = cases.filter(
      (item) =>
        chosen.every(([name, value]) => item.dataset[name].split(" ").includes(value)) &&
        words.every((word) => textOf(item, element).includes(word)),
    );
    element.hidden = matching.length === 0;
    matches += matching.length;
  }
  document.getElementById("matches").textContent = `${matches} of ${total}`;
  document.getElementById("no-match").hidden = matches > 0;
}

function clearFilters() {
  for (const field of form.querySelectorAll("select, input")) field.value = "";
  applyFilters();
}

// A link's target may lie in a closed or filtered-out group.
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) clearFilters();
  for (let node = target; node; node = node.parentElement) {
    if (node instanceof HTMLDetailsElement) node.open = true;
  }
  target.scrollIntoView();
}

form.addEventListener("input", applyFilters);
form.addEventListener("reset", clearFilters);
form.addEventListener("submit", (event) => event.preventDefault());
document.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (link) reveal(link.hash);
});
window.addEventListener("hashchange", () => reveal(location.hash));

form.hidden = false;
applyFilters();
reveal(location.hash);
