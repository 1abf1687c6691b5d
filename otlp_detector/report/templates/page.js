// The page works without this script, which makes a long one quick, filters, copies ids and keeps the reader's place.
// Addresses: #overview?q=WORDS&kind=KIND, #iINCIDENT, #sSESSION, #sSESSION-STEP and #sSESSION-FINDING.
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const overview = byId("overview");
const filters = byId("filters");
const [search, kind] = filters?.children ?? [];
const isSingle = document.querySelector("main").matches(".single");

const lists = all(".list").map((card) => {
  const page = Number(card.dataset.page);
  return { card, page, most: page, rows: all("nav a", card), more: card.querySelector(".more") };
});

// A session is found by its traces and findings too, and an incident by any of its sessions.
let texts;
const searchTexts = () => {
  const found = new Map(all(".list nav a").map((row) => [row.hash, `${row.textContent} ${row.dataset.more}`]));
  for (const row of all("#sessions a")) {
    const text = `${found.get(row.hash)} ${byId(row.hash.slice(1))?.dataset.ids}`;
    found.set(row.hash, `${text} ${row.dataset.incidents}`);
    for (const id of row.dataset.incidents.split(" ")) found.set(`#i${id}`, `${found.get(`#i${id}`)} ${text}`);
  }
  return new Map([...found].map(([address, text]) => [address, text.toLowerCase()]));
};

const showLists = () => {
  const words = search?.value.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  if (words.length) texts ??= searchTexts();
  for (const { card, most, rows, more } of lists) {
    let matching = 0;
    for (const row of rows) {
      const isOfKind = !kind?.value || row.classList.contains(kind.value);
      row.hidden = !(isOfKind && words.every((word) => texts.get(row.hash).includes(word))) || ++matching > most;
    }
    const [shown, total] = [Math.min(matching, most), rows.length].map((count) => count.toLocaleString("en"));
    const match = matching < rows.length ? `; ${matching.toLocaleString("en")} match the filter` : "";
    card.querySelector("output").value = `${shown} of ${total} shown${matching > most ? match : ""}`;
    more.hidden = matching <= most;
    card.classList.add("paged");
  }
  overview.classList.toggle("filtered", Boolean(words.length || kind?.value));
};

const build = (section) => {
  const later = section.querySelector(":scope > noscript");
  if (later) later.outerHTML = later.textContent;
};

const scrollToInstructions = (within) => {
  for (const text of all("pre:has(mark)", within)) text.scrollTop = text.querySelector("mark").offsetTop - 48;
};

const reveal = (element) => {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) scrollBy(0, top - innerHeight / 3);
};

// Each entry of the history keeps its place, which is where the last link was followed.
let view = overview;
let lastOverview;
const remember = (link) => {
  const place = { top: scrollY, focus: all("a", view).indexOf(link), most: lists.map((list) => list.most) };
  history.replaceState(place, "");
  if (view === overview) lastOverview = [place, "", location.hash || "#overview"];
};

const route = () => {
  const [id, query] = location.hash.slice(1).split("?");
  const section = byId(id.split("-")[0]);
  const place = history.state;
  view = section?.matches("main > section") ? section : overview;
  build(view);
  const target = byId(id) ?? view;
  if (isSingle && view.matches(".session")) view = overview;
  for (const other of all("main > .open")) other.classList.remove("open");
  view.classList.add("open");
  document.body.classList.toggle("away", view !== overview);
  if (view === overview) {
    const given = new URLSearchParams(query);
    if (filters) [search.value, kind.value] = [given.get("q") ?? "", given.get("kind") ?? ""];
    lists.forEach((list, number) => (list.most = place?.most[number] ?? list.page));
    showLists();
  }
  scrollToInstructions(isSingle ? document : view);
  target.tabIndex = -1;
  (all("a", view)[place?.focus] ?? target).focus({ preventScroll: true });
  scrollTo(0, place?.top ?? 0);
  const wanted = target.querySelector("pre mark") ?? (target.matches("section") ? null : target);
  if (wanted && !place) reveal(wanted);
};

const copy = async (button) => {
  getSelection().selectAllChildren(button);
  const isCopied = await navigator.clipboard?.writeText(button.textContent).then(() => true, () => false);
  byId("copied").value = isCopied || document.execCommand("copy") ? "Copied" : "Selected: copy it with the keyboard";
  setTimeout(() => (byId("copied").value = ""), 2000);
};

document.onclick = (event) => {
  const link = event.target.closest("a[href^='#']");
  if (event.target.matches("button.id")) copy(event.target);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const goesBack = link.matches(".home") && view !== overview && lastOverview;
  remember(link);
  history.pushState(...(goesBack ? lastOverview : [null, "", link.hash]));
  route();
};

if (filters) {
  search.oninput = kind.onchange = () => {
    const given = [["q", search.value], ["kind", kind.value]].filter(([, value]) => value);
    history.replaceState(null, "", `#overview${given.length ? "?" : ""}${new URLSearchParams(given)}`);
    for (const list of lists) list.most = list.page;
    showLists();
  };
  filters.hidden = false;
}
for (const list of lists) list.more.onclick = () => ((list.most *= 3), showLists());

history.scrollRestoration = "manual";
onpopstate = route;
onpagehide = () => remember(document.activeElement);
onbeforeprint = () => all(".session.alerted").forEach(build);
// The sessions come after this script. On a long page, the overview can be read and filtered before they have loaded.
showLists();
document.addEventListener("DOMContentLoaded", () => {
  texts = undefined;
  if (location.hash || history.state) route();
  else scrollToInstructions(isSingle ? document : overview);
});
