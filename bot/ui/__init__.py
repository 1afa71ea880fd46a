"""Discord itself: the client, messages, taps, and the one error boundary."""
