"""Where dice come from, and how anyone can check them."""
