// Completion in the search box.
import { createLatestFetcher, buildUrl } from "./requests.js";

export function attachCompletion(input, list) {
  const fetchLatest = createLatestFetcher();
  let selectedIndex = -1;

  function showOptions(items) {
    list.replaceChildren(...items);
    list.hidden = !items.length;
    input.ariaExpanded = String(!list.hidden);
    selectOption(-1);
  }

  function selectOption(index) {
    selectedIndex = index;
    [...list.children].forEach((item, position) => (item.ariaSelected = String(position === index)));
    input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function createOption([page, name], position) {
    const item = Object.assign(document.createElement("li"), { id: `completion-${position}`, role: "option" });
    item.textContent = page === "instruction" ? `${name}  (instruction)` : name;
    item.dataset.url = buildUrl(`${page}/${encodeURIComponent(name)}`);
    return item;
  }

  input.addEventListener("input", async () => {
    const text = await fetchLatest(buildUrl("complete", { q: input.value }));
    if (!text || document.activeElement !== input) return;
    const { mnemonics, symbols } = JSON.parse(text);
    showOptions([...mnemonics.map((name) => ["instruction", name]), ...symbols.map((name) => ["symbol", name])].map(createOption));
  });

  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) selectOption(Math.max(-1, Math.min(selectedIndex + step, list.children.length - 1)));
    else if (event.key === "Enter" && selectedIndex >= 0) location.assign(list.children[selectedIndex].dataset.url);
    else if (event.key === "Escape") input.blur();
    else return;
    event.preventDefault();
  });

  input.addEventListener("blur", () => showOptions([]));
  list.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (event.target.dataset.url) location.assign(event.target.dataset.url);
  });
}
