// Behaviour of every page: keyboard shortcuts, completion and live forms.
import { attachCompletion } from "./complete.js";
import { attachLiveUpdate } from "./live.js";

const { base } = document.body.dataset;
const selectInput = (id) => document.getElementById(id)?.select();

const shortcuts = {
  "/": () => selectInput("search"),
  l: () => selectInput("line"),
  f: () => selectInput("find"),
  t: () => base && location.assign(`${base}/files`),
  "?": () => document.getElementById("help").showModal(),
};

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.closest("input, select, textarea");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !shortcuts[event.key]) return;
  event.preventDefault();
  shortcuts[event.key]();
});

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) menu.open = menu.contains(event.target);
});

if (base) attachCompletion(document.getElementById("search"), document.getElementById("completions"));
document.querySelectorAll("form[data-live]").forEach(attachLiveUpdate);
