// A form whose result is fetched on each edit. The URL is updated too, so it can be shared.
import { createLatestFetcher } from "./requests.js";

export function attachLiveUpdate(form) {
  const selector = form.dataset.live;
  const fetchLatest = createLatestFetcher();

  form.addEventListener("input", async () => {
    const entries = [...new FormData(form)].filter(([, value]) => value);
    const url = `${location.pathname}?${new URLSearchParams(entries)}`;
    const html = await fetchLatest(url);
    if (!html) return;
    const page = new DOMParser().parseFromString(html, "text/html");
    const resultNodes = page.querySelector(selector)?.childNodes ?? [page.getElementById("error")];
    document.querySelector(selector).replaceChildren(...resultNodes);
    history.replaceState(null, "", url);
  });
}
