// Sorts and filters what is already on the page. The address holds the whole state.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const state = new URLSearchParams(location.search);
const tables = all("table[data-sorted]").map((table) => ({ table, rows: [...table.tBodies[0].rows] }));

function change(values) {
  for (const [key, value] of Object.entries(values)) value ? state.set(key, value) : state.delete(key);
  history.replaceState(null, "", state.size ? `?${state}` : location.pathname);
  show();
}

function compare(first, second, direction) {
  const [a, b] = [first, second].map((cell) => cell.dataset.value ?? cell.textContent);
  // An unknown figure comes last, either way.
  if (a === "" || b === "") return (a === "") - (b === "");
  return direction * (Number.isNaN(a - b) ? a.localeCompare(b) : a - b);
}

function sort({ table, rows }) {
  const heads = [...table.tHead.rows[0].cells];
  const column = heads.findIndex((head) => head.dataset.key === state.get("sort"));
  const isUp = state.get("order") === "up";
  heads.forEach((head, index) => {
    head.ariaSort = index === column ? (isUp ? "ascending" : "descending") : null;
  });
  const byColumn = (a, b) => compare(a.cells[column], b.cells[column], isUp ? 1 : -1);
  table.tBodies[0].append(...(column < 0 ? rows : [...rows].sort(byColumn)));
}

function filter() {
  const words = (state.get("q") ?? "").toLowerCase().split(/\s+/);
  const track = state.get("track");
  for (const part of all("[data-track], [data-filtered]")) {
    part.hidden = Boolean(track && part.dataset.track && part.dataset.track !== track);
  }
  for (const part of all("[data-filtered]")) {
    const rows = all("tbody tr", part);
    for (const row of rows) {
      const text = all("th, td:not([data-value])", row).map((cell) => cell.textContent).join(" ");
      row.hidden = !words.every((word) => text.toLowerCase().includes(word));
    }
    part.hidden ||= rows.every((row) => row.hidden);
  }
  for (const notice of all("[data-nothing]")) {
    notice.hidden = all("[data-filtered]", notice.closest("section")).some((part) => !part.hidden);
  }
}

function chooseSuite() {
  const sections = all("[data-suite]");
  const named = (each) => each.dataset.suite === state.get("suite") || `#${each.id}` === location.hash;
  const chosen = sections.find(named) ?? sections[0];
  for (const section of sections) section.hidden = section !== chosen;
  for (const tab of all("[data-tab]")) {
    tab.ariaCurrent = tab.dataset.tab === chosen.dataset.suite ? "true" : null;
  }
}

function show() {
  chooseSuite();
  tables.forEach(sort);
  filter();
  for (const field of all("[name]:is(input, select)")) field.value = state.get(field.name) ?? "";
}

for (const head of all("th[data-key]")) {
  const button = document.createElement("button");
  button.append(...head.childNodes);
  head.append(button);
  button.addEventListener("click", () => {
    const reversed = { ascending: "down", descending: "up" }[head.ariaSort];
    change({ sort: head.dataset.key, order: reversed ?? head.dataset.first ?? "down" });
  });
}
for (const field of all("[name]:is(input, select)")) {
  field.addEventListener("input", () => change({ [field.name]: field.value }));
}
for (const tab of all("[data-tab]")) {
  tab.addEventListener("click", (event) => {
    event.preventDefault();
    change({ suite: tab.dataset.tab });
  });
}
document.documentElement.classList.add("scripted");
show();
