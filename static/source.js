// The source view: infinite scrolling, sticky scope lines and line ranges.
import { attachSymbolPopups } from "./names.js";

const source = document.getElementById("source");
const scopes = document.getElementById("scopes");
const MAX_WINDOW_COUNT = 12;
const getLineNumber = (line) => Number(line.id.slice(1));

const sentinelObserver = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => loadAdjacentWindow(entry.target)),
  { rootMargin: "400px" },
);

function observeSentinels() {
  sentinelObserver.disconnect();
  for (const sentinel of source.querySelectorAll(".more")) {
    const outermostWindow = sentinel.dataset.direction === "before" ? source.firstElementChild : source.lastElementChild;
    sentinel.hidden = sentinel.parentElement !== outermostWindow;
    if (!sentinel.hidden) sentinelObserver.observe(sentinel);
  }
}

async function loadAdjacentWindow(sentinel) {
  if (sentinel.ariaBusy) return;
  sentinel.ariaBusy = "true";
  const { direction, line } = sentinel.dataset;
  const response = await fetch(`?line=${line}&direction=${direction}&fragment=1`).catch(() => null);
  const html = response?.ok && (await response.text());
  sentinel.ariaBusy = null;
  if (!html || sentinel.hidden || !sentinel.isConnected) return;
  const isBefore = direction === "before";
  const anchor = sentinel.parentElement.querySelector(".line");
  const top = anchor.getBoundingClientRect().top;
  source.insertAdjacentHTML(isBefore ? "afterbegin" : "beforeend", html);
  // Bound the size of the DOM, however far the user scrolls.
  if (source.children.length > MAX_WINDOW_COUNT) (isBefore ? source.lastElementChild : source.firstElementChild).remove();
  observeSentinels();
  scrollBy(0, anchor.getBoundingClientRect().top - top);
}

function showScopes() {
  const headerBottom = scopes.parentElement.getBoundingClientRect().bottom;
  const line = document.elementsFromPoint(8, headerBottom + 4).find((element) => element.matches("#source .line"));
  if (!line && scrollY > 100) return;
  const windowScopes = line ? JSON.parse(line.parentElement.dataset.scopes) : [];
  const enclosingScopes = windowScopes.filter(([first, last]) => first < getLineNumber(line) && getLineNumber(line) <= last);
  scopes.replaceChildren(...enclosingScopes.slice(-4).map(createScopeLink));
}

function createScopeLink([first, , text]) {
  const link = Object.assign(document.createElement("a"), { href: `?line=${first}#L${first}` });
  link.append(Object.assign(document.createElement("span"), { className: "n", textContent: first }), text);
  return link;
}

source.addEventListener("click", (event) => {
  if (!event.target.matches(".n") || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const clickedLine = getLineNumber(event.target.parentElement);
  const start = event.shiftKey ? parseInt(new URLSearchParams(location.search).get("line")) || clickedLine : clickedLine;
  const [first, last] = [Math.min(start, clickedLine), Math.max(start, clickedLine)];
  for (const line of source.querySelectorAll(".line")) {
    line.classList.toggle("chosen", first <= getLineNumber(line) && getLineNumber(line) <= last);
  }
  history.replaceState(null, "", `?line=${first}${last > first ? `-${last}` : ""}#L${first}`);
});

source.querySelector(".chosen")?.scrollIntoView();
addEventListener("scroll", showScopes, { passive: true });
observeSentinels();
attachSymbolPopups(source);
