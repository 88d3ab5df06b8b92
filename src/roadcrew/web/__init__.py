"""The web app: the API in routes/, the page in static/, and the work that they start in jobs/."""
