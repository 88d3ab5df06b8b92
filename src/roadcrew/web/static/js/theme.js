// The theme follows the system until the user picks one, which this browser then remembers.

/** @param {string} [chosen] "light", "dark", or "" for the system's. */
export function applyTheme(chosen = savedTheme()) {
  localStorage.setItem("theme", chosen);
  document.documentElement.dataset.theme = chosen;
}

export function savedTheme() {
  return localStorage.getItem("theme") ?? "";
}

export function toggleTheme() {
  const isDark = savedTheme() ? savedTheme() === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  applyTheme(isDark ? "light" : "dark");
}
