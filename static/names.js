// Names in the source view: hovering highlights the same symbol and shows its card, and a click opens its menu.
import { createLatestFetcher, buildUrl } from "./requests.js";

const CARD_DELAY_MS = 450;
const fetchLatest = createLatestFetcher();
let popup, timer;

function closePopup() {
  clearTimeout(timer);
  fetchLatest(null);
  popup?.remove();
  popup = null;
}

function openPopup(anchor, className) {
  closePopup();
  const bounds = anchor.getBoundingClientRect();
  popup = Object.assign(document.createElement("div"), { className });
  popup.style.top = `${bounds.bottom + scrollY}px`;
  popup.style.left = `${Math.max(0, Math.min(bounds.left, innerWidth - 380))}px`;
  return document.querySelector("main").appendChild(popup);
}

export function attachSymbolPopups(source) {
  const buildSymbolUrl = (kind, { name, id }) => buildUrl(`${kind}/${encodeURIComponent(name)}`, { id, target: source.dataset.target });
  const isMenuOpen = () => popup?.role === "menu";

  source.addEventListener("mouseover", (event) => {
    if (isMenuOpen()) return;
    closePopup();
    for (const highlighted of source.querySelectorAll(".same")) highlighted.classList.remove("same");
    const anchor = event.target.closest("a[data-name]");
    if (!anchor) return;
    const { id, name } = anchor.dataset;
    const selector = id ? `[data-id="${id}"]` : `[data-name="${CSS.escape(name)}"]`;
    for (const occurrence of source.querySelectorAll(selector)) occurrence.classList.add("same");
    timer = setTimeout(async () => {
      const html = await fetchLatest(buildSymbolUrl("card", anchor.dataset));
      if (html) Object.assign(openPopup(anchor, "popup tip"), { role: "tooltip", innerHTML: html });
    }, CARD_DELAY_MS);
  });

  source.addEventListener("click", (event) => {
    const anchor = event.target.closest("a[data-name]");
    if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    const symbolUrl = buildSymbolUrl("symbol", anchor.dataset);
    const items = [
      ["References", `${symbolUrl}#references`],
      ["Origin", `${symbolUrl}#origin`],
      ["Search as text", buildUrl("search", { q: anchor.textContent, mode: "text" })],
    ];
    if (anchor.matches(".reference")) items.unshift(["Go to definition", anchor.href]);
    else if (anchor.matches(".several")) items.unshift(["List the definitions", anchor.href]);
    const menu = Object.assign(openPopup(anchor, "popup"), { role: "menu", ariaLabel: anchor.textContent });
    menu.append(...items.map(([textContent, href]) => Object.assign(document.createElement("a"), { textContent, href, role: "menuitem" })));
    menu.addEventListener("keydown", (keyEvent) => handleMenuKey(keyEvent, anchor));
    menu.firstChild.focus({ preventScroll: true });
  });

  document.addEventListener("click", closePopup);
}

function handleMenuKey(event, anchor) {
  const focusTarget = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling, Escape: anchor }[event.key];
  if (focusTarget === undefined) return;
  event.preventDefault();
  if (focusTarget === anchor) closePopup();
  focusTarget?.focus();
}
