"""What the list builders know: data for the `Dialect`."""
