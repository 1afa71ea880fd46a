"""One reader for each format. Each gives a `Listing` in the list's own words."""
