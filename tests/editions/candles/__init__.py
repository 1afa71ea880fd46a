"""Candles, a made-up game: one D6 to cast, one to dispel, and a candle to light for a better chance."""
