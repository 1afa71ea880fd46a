"""What the list builders know: data for the `Dialect`, and the dice that a list adds up to."""
