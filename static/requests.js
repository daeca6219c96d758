// URLs within the snapshot, and a fetch that discards outdated responses.

export function buildUrl(path, query = {}) {
  const { base, target } = document.body.dataset;
  const parameters = Object.entries({ target, ...query }).filter(([, value]) => value);
  return `${base}/${path}${parameters.length ? "?" : ""}${new URLSearchParams(parameters)}`;
}

// Return a function that resolves to the text at `url`, or to null if it fails or was called again meanwhile.
export function createLatestFetcher() {
  let callCount = 0;
  return async (url) => {
    const callNumber = ++callCount;
    const text = url && (await fetch(url).then((response) => response.text(), () => null));
    return callNumber === callCount ? text : null;
  };
}
