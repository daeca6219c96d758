"""The site. Each page has a JSON endpoint at the same path under `/api`."""
