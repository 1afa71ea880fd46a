# What is said of items in any edition. $does and $query arrive already worded, by `does-…` and `query-…`.

choose-query = **{ $item }** ({ $wizard }) · { $query }
choice-yes = Yes
choice-no = No
button-use = Use
button-switch-off = Switch off
hint-does = { $does }
second-hand = { $gist } (second-hand)
items-against-wounds = Only you see this: you hold an item that may guard against that spell's wounds.
effect-reroll-one-die = Re-roll one die
    .about = re-rolls one die of a roll

event-item-does = 🗝️ **{ $item }**: { $does }.
event-item-used = **{ $item }** · { $wizard } uses it.
event-item-second-hand = ✎ I know { $item } only at second hand. Check it against your book.

refusal-item-not-now = { $item } has nothing to act on just now. **Items…**, under **More…**, lists what you can use.
refusal-must-answer = The open question cannot be left. Answer it, and then play on.
