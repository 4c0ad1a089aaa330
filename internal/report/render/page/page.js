/**
 * @typedef {"finding" | "warning" | "gap" | "fine" | "skip"} Class
 * @typedef {{topic: string, path: string, implementation?: string, outcome: string, class: Class,
 *   facts: string[], reproduce?: string, haystack?: string}} Entry
 * @typedef {[number, string | 0, Entry | number]} StoredRow A line, an id (0 for that of the row
 *   before), and an entry or the number of the earlier row that has it.
 * @typedef {{line: number, id: string, entry: Entry}} Row
 * @typedef {{name: string, version: string, role: string}} Implementation
 * @typedef {Record<Class, number>} Counts
 * @typedef {{search: string, implementation: string, topic: string, outcomes: Set<string>}} Filter
 */

/** @type {Class[]} The worst first. */
const CLASSES = ["finding", "warning", "gap", "fine", "skip"];
const ROWS_AT_ONCE = 50;
const TOPICS_AT_ONCE = 100;

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (byId(id));
const number = (/** @type {number} */ n) => n.toLocaleString("en");
const topicName = (/** @type {string} */ file) => file.replace(/\.jsonl$/, "");

/**
 * Builds an element. Text is only ever appended as text, never parsed.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * Returns the rows, the worst class first, and each class in the corpus's order.
 * @param {StoredRow[]} stored
 */
function unpack(stored) {
  /** @type {Row[][]} */
  const byClass = CLASSES.map(() => []);
  let id = "";
  for (const [line, ownId, content] of stored) {
    const entry = /** @type {Entry} */ (typeof content === "number" ? stored[content][2] : content);
    if (ownId !== 0) id = ownId;
    byClass[CLASSES.indexOf(entry.class)].push({ line, id, entry });
  }
  return byClass.flat();
}

/**
 * Counts by outcome, and by topic and implementation. The topic "" stands for all.
 * @param {Row[]} all
 */
function survey(all) {
  /** @type {Map<string, {class: Class, count: number}>} */
  const outcomes = new Map();
  /** @type {Map<string, Map<string, Counts>>} */
  const topics = new Map([["", new Map()]]);
  for (const { entry } of all) {
    const outcome = outcomes.get(entry.outcome) ?? { class: entry.class, count: 0 };
    outcomes.set(entry.outcome, outcome);
    outcome.count++;
    for (const topic of entry.topic ? ["", entry.topic] : [""]) {
      const cells = topics.get(topic) ?? new Map();
      topics.set(topic, cells);
      if (!entry.implementation) continue;
      if (!cells.has(entry.implementation)) cells.set(entry.implementation, { finding: 0, warning: 0, gap: 0, fine: 0, skip: 0 });
      cells.get(entry.implementation)[entry.class]++;
    }
  }
  return { outcomes, topics };
}

/** @type {{implementations: Implementation[], rows: StoredRow[]}} */
const data = JSON.parse(byId("data").textContent ?? "");
const rows = unpack(data.rows);
const { outcomes, topics } = survey(rows);
const columns = data.implementations.filter((m) => topics.get("")?.has(m.name));

/** @type {Row[]} */
let matching = [];

/** @param {Class[]} classes */
const outcomesOf = (classes) => new Set([...outcomes].filter(([, o]) => classes.includes(o.class)).map(([name]) => name));

/** What needs attention, or where nothing does, all that was answered. */
function defaultOutcomes() {
  const choices = [outcomesOf(["finding", "warning", "gap"]), outcomesOf(["fine"])];
  return choices.find((choice) => choice.size > 0) ?? outcomesOf(CLASSES);
}

/**
 * The filter lives in the address, so that a view can be linked to.
 * @returns {Filter}
 */
function filterInAddress() {
  const saved = new URLSearchParams(location.hash.slice(1));
  const [search, implementation, topic] = ["search", "implementation", "topic"].map((key) => saved.get(key) ?? "");
  return { search, implementation, topic, outcomes: saved.has("outcome") ? new Set(saved.getAll("outcome")) : defaultOutcomes() };
}

let filter = filterInAddress();

/** @param {Partial<Filter>} change */
function refine(change) {
  filter = { ...filter, ...change };
  const { outcomes: chosen, ...words } = filter;
  const saved = new URLSearchParams(Object.entries(words).filter(([, value]) => value));
  for (const outcome of chosen.size > 0 ? chosen : [""]) saved.append("outcome", outcome);
  show();
  history.replaceState(null, "", `#${saved}`);
}

/**
 * @param {Row} row
 * @param {string[]} words
 */
function contains({ id, line, entry }, words) {
  entry.haystack ??= [entry.implementation, entry.outcome, ...entry.facts].join("\n").toLowerCase();
  const place = `${entry.path}:${line} ${id}`.toLowerCase();
  return words.every((word) => place.includes(word) || entry.haystack?.includes(word));
}

function show() {
  const { search, implementation, topic } = filter;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const inScope = rows.filter((row) => (!implementation || row.entry.implementation === implementation) &&
    (!topic || row.entry.topic === topic) && (words.length === 0 || contains(row, words)));
  matching = inScope.filter((row) => filter.outcomes.has(row.entry.outcome));
  for (const [id, value] of Object.entries({ search, implementation, topic })) field(id).value = value;
  for (const chip of byId("outcomes").querySelectorAll("button")) chip.ariaPressed = String(filter.outcomes.has(chip.value));
  for (const cell of byId("matrix").querySelectorAll("td button")) {
    cell.ariaPressed = String(cell.getAttribute("data-topic") === topic && cell.getAttribute("value") === implementation);
  }
  byId("count").textContent = `${number(matching.length)} of ${number(rows.length)}`;
  byId("nothing").hidden = matching.length > 0;
  byId("widen").hidden = inScope.length === 0;
  byId("widen").textContent = `Show ${number(inScope.length)} with other outcomes`;
  byId("list").replaceChildren();
  showMore();
}

/** Only the rows that were asked for become elements. Returns the first new one. */
function showMore() {
  const shown = byId("list").childElementCount;
  const items = matching.slice(shown, shown + ROWS_AT_ONCE).map(rowItem);
  const left = matching.length - shown - items.length;
  byId("list").append(...items);
  byId("more").hidden = left === 0;
  byId("more").textContent = `Show more (${number(left)} left)`;
  return items[0];
}

/** @param {Row} row */
function rowItem({ line, id, entry }) {
  const summary = element("summary", {},
    element("span", { class: `badge ${entry.class}` }, entry.outcome), element("b", {}, id), element("span", {}, entry.implementation ?? ""),
    element("code", { class: "place" }, line > 0 ? `${entry.path}:${line}` : entry.path));
  const facts = element("div", { class: "facts" }, element("pre", {}, entry.facts.join("\n")));
  if (entry.reproduce) facts.append(commandLine(entry.reproduce));
  const open = entry.class === "finding" || entry.class === "warning";
  return element("li", {}, element("details", open ? { open: "" } : {}, summary, facts));
}

/** @param {string} command */
function commandLine(command) {
  const code = element("code", {}, command);
  const button = element("button", { type: "button", title: "Copy the command that reproduces this" }, "Copy");
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      getSelection()?.selectAllChildren(code); // a page served over plain HTTP has no clipboard
      button.textContent = "Selected";
    }
  });
  return element("div", { class: "command" }, code, button);
}

/**
 * A sign says what the colour says, for those who cannot tell colours apart.
 * @param {string} topic
 * @param {string} implementation
 * @param {Counts | undefined} counts
 */
function matrixCell(topic, implementation, counts) {
  const { finding, gap, fine, skip } = counts ?? { finding: 0, gap: 0, fine: 0, skip: 0 };
  const worst = CLASSES.find((name) => counts?.[name]) ?? "skip";
  const sign = { finding: "\u2717", warning: "", gap: "?", fine: "\u2713", skip: "" }[worst];
  const title = `${implementation}, ${topicName(topic) || "all topics"}: ${finding} failing, ${gap} not judged, ${fine} fine, ${skip} skipped`;
  const button = element("button", { type: "button", class: worst, tabindex: "-1", title, "aria-label": title, value: implementation, "data-topic": topic },
    worst === "skip" ? "\u2013" : `${sign} ${number(counts?.[worst] ?? 0)}`);
  const share = (/** @type {number} */ n) => `${(100 * n) / Math.max(1, finding + gap + fine)}%`;
  button.style.setProperty("--findings-end", share(finding));
  button.style.setProperty("--gaps-end", share(finding + gap));
  button.addEventListener("click", () => refine(button.ariaPressed === "true" ?
    { topic: "", implementation: "", outcomes: defaultOutcomes() } :
    { topic, implementation, search: "", outcomes: outcomesOf(worst === "skip" ? CLASSES : ["finding", "gap", "fine"]) }));
  return element("td", {}, button);
}

function buildMatrix() {
  const findings = (/** @type {Map<string, Counts>} */ cells) => [...cells.values()].reduce((sum, counts) => sum + counts.finding, 0);
  const left = [...topics].filter(([, cells]) => cells.size > 0).map(([topic, cells]) => ({ topic, cells, findings: findings(cells) }))
    .sort((a, b) => b.findings - a.findings || a.topic.localeCompare(b.topic));
  const heads = columns.map((m) => element("th", { scope: "col" }, m.name, element("small", {}, m.role === "oracle" ? `oracle ${m.version}` : m.version)));
  const body = element("tbody", {});
  const addTopics = () => {
    body.append(...left.splice(0, TOPICS_AT_ONCE).map(({ topic, cells }) => element("tr", {},
      element("th", { scope: "row", title: topic }, element("span", {}, topicName(topic) || "All topics")),
      ...columns.map((m) => matrixCell(topic, m.name, cells.get(m.name))))));
    byId("more-topics").hidden = left.length === 0;
    byId("more-topics").textContent = `Show more topics (${number(left.length)} left)`;
  };
  addTopics();
  byId("more-topics").addEventListener("click", addTopics);
  body.querySelector("button")?.setAttribute("tabindex", "0");
  body.addEventListener("keydown", (event) => moveInMatrix(body, event));
  byId("matrix").querySelector("table")?.append(element("thead", {}, element("tr", {}, element("th", { scope: "col" }, "Topic"), ...heads)), body);
  byId("matrix").hidden = columns.length === 0;
}

/**
 * The matrix is one stop for Tab, and the arrow keys move within it.
 * @param {HTMLElement} body
 * @param {KeyboardEvent} event
 */
function moveInMatrix(body, event) {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns.length, ArrowDown: columns.length }[event.key];
  const cells = [...body.querySelectorAll("button")];
  const next = step && cells[cells.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step];
  if (!next) return;
  event.preventDefault();
  for (const cell of cells) cell.tabIndex = cell === next ? 0 : -1;
  next.focus();
}

function buildFilters() {
  for (const { name } of columns) byId("implementation").append(new Option(name, name));
  for (const topic of [...topics.keys()].filter(Boolean).sort()) byId("topic").append(new Option(topicName(topic), topic));
  for (const [name, outcome] of outcomes) {
    const chip = element("button", { type: "button", class: outcome.class, value: name }, `${name} ${number(outcome.count)}`);
    chip.addEventListener("click", () => {
      if (!filter.outcomes.delete(name)) filter.outcomes.add(name);
      refine({});
    });
    byId("outcomes").append(chip);
  }
  for (const id of ["search", "implementation", "topic"]) byId(id).addEventListener("input", () => refine({ [id]: field(id).value }));
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  byId("clear").addEventListener("click", () => refine({ search: "", implementation: "", topic: "", outcomes: defaultOutcomes() }));
  byId("widen").addEventListener("click", () => refine({ outcomes: outcomesOf(CLASSES) }));
  byId("more").addEventListener("click", () => showMore().querySelector("summary")?.focus());
  byId("results").hidden = byId("skip").hidden = rows.length === 0;
}

function listenToPage() {
  addEventListener("hashchange", () => {
    filter = filterInAddress();
    show();
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === byId("search") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    byId("search").focus();
  });
  byId("skip").addEventListener("click", (event) => {
    event.preventDefault(); // the address holds the filter
    byId("results").focus();
  });
  byId("theme").hidden = false;
  byId("theme").addEventListener("click", () => {
    const { dataset } = document.documentElement;
    const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    dataset.theme = dark ? "light" : "dark";
  });
}

for (const figure of document.querySelectorAll(".figures dd")) figure.textContent = number(Number(figure.textContent));
buildMatrix();
buildFilters();
listenToPage();
show();
