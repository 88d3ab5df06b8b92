// During the trip, the guide opens at today, with the next stop large enough to show a driver.
for (const day of document.querySelectorAll("section.day")) {
  if (!(day instanceof HTMLElement)) continue;
  const now = new Date().toLocaleString("sv-SE", { timeZone: day.dataset.zone });
  if (now.slice(0, 10) !== day.dataset.date) continue;
  const stops = [...day.querySelectorAll("li[data-start]")];
  const next =
    stops.find((stop) => (stop.getAttribute("data-start") ?? "") >= now.slice(11, 16)) ?? stops.at(-1);
  next?.classList.add("next");
  (next ?? day).scrollIntoView({ block: "center" });
}
