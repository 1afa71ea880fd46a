edition-candles = Candles
candles-start-note = Bring matches.
candles-your-turn = { $player }, the night is yours.
candles-end-turn = Blow out
candles-army-dispel = { $side } against { $spell }
candles-against-dispel = against { $value }+

verdict-blaze = Blaze
button-light = Light a candle
event-lit = **Lit** · { $side } lights a candle.
event-candles = Candles: { $count }
event-odds-one-die = One die
refusal-one-candle = One candle is lit already. Cast something first.
rule-many_candles = Many candles
    .about = any number may burn at once
effect-per-level = The Level again
    .about = adds the Level again
