# Why something was not done. `.next` says what to do instead; it is left out where a card quotes the reason.

## Where and who

refusal-no-game = There is no game here. Start one with `/game start`.
refusal-game-over = That button belongs to a game that is over. `/game status` shows the present one, and `/game start` starts one.
refusal-game-running = This channel has a game already. See it with `/game status`, end it with `/game end`, or start yours in a thread.
refusal-not-your-side = That is for { $side }. `/game status` shows what is open to you.
refusal-stale-button = The game has moved on since that button was posted. Use the newest card, or `/game status`.
refusal-first-not-seated = Whoever goes first must be playing. Name one of the players, or leave `first` out.
refusal-bot-as-player = A bot cannot play. Name a person, or yourself to play both sides.
refusal-flood = Too many actions are waiting in this channel, so I dropped this one. Try again in a moment.
refusal-chain-spent = This game has used all { $most } of its rolls. End it, and start another.
refusal-foreign-command = That is not part of { $edition }, which this game plays. `/help` shows what is.
refusal-foreign-option = Here, the option **{ $option }** is not part of { $edition }. Leave it out.
refusal-idle-option = The option **{ $option }** would do nothing with the others. Leave it out.
refusal-no-change = That would change nothing. `/game status` shows how things stand.

## Names

-nearest = Nearest:
refusal-name-empty = That name is empty. Type one.
refusal-name-too-long = That has { $length } characters, and { $most } fit. Shorten it.
refusal-name-taken = The name { $name } is taken. Choose another, or add a number.
refusal-ambiguous-name = “{ $typed }” could be: { $near }. Type more of it.
refusal-unknown-wizard = You have no Wizard called “{ $typed }”. { $count ->
    [0] Add one with `/wizard add`.
   *[other] { -nearest } { $near }.
    }
refusal-unknown-spell = There is no spell “{ $typed }” to choose here. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }For one that I lack, use `/wizard learn`.
refusal-unknown-new-spell = I do not know the spell “{ $typed }”. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }For a custom one, give its `value`.
refusal-unknown-casting = There is no spell “{ $typed }” to choose here. { $count ->
    [0] `/game status` shows what is in play.
   *[other] { -nearest } { $near }.
    }
refusal-unknown-lore = I do not know the lore “{ $typed }”. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }For one that I lack, leave the lore out and add its spells with `/wizard learn`.
refusal-unknown-faction = I do not know the faction list “{ $typed }”. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }For one that I lack, use `/wizard learn`.
refusal-unknown-item = I do not know the item “{ $typed }”. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }If it touches magic, make it a custom item.
    .next = None of the items that you named was added.
refusal-unknown-held-item = No item “{ $typed }” is held for this. { $count ->
    [0] {""}
   *[other] { -nearest } { $near }.{" "}
    }`/army show` lists yours.
refusal-wizard-gone = That Wizard is no longer in your army. `/game status` shows who is.
refusal-spell-gone = That spell is no longer there. `/game status` shows what is.
refusal-nothing-to-choose = There is nothing to choose from just now. `/help` shows what you can do.

## Setting up

refusal-no-wizards = You have no Wizards. Add one with `/wizard add`.
refusal-too-many-wizards = A side can have { $most } models. Remove one first.
refusal-too-many-spells = { $wizard } can know at most { $most } spells. Drop one with `/wizard learn forget`.
refusal-too-many-items = { $wizard } can hold at most { $most } items. Remove one first.
refusal-too-many-castings = I track { $most } spells a side, in play or tried this turn. End some with `/fix end`, and there will be room from the next turn.
refusal-bad-level = A Wizard's Level is from { $least } to { $most }. Give one of those.
refusal-level-needs-wizard = Only a Wizard has a Level. Leave out either `level` or `kind`.
refusal-import-too-late = Set-up is closed, so a list can no longer replace your army. `/wizard add` still works.
refusal-no-lore = { $wizard } has no lore to roll on. Give them spells with `/wizard learn`.
refusal-no-spells = { $wizard } knows no spells yet. Use `/wizard spells` or `/wizard learn`.
refusal-spells-known = { $wizard } has their spells already. To change one, use `/wizard learn`.
refusal-spells-first = { $wizard } has no spells yet. Roll them with `/wizard spells`.
refusal-spells-settled = That choice is not open for { $wizard }'s spells. To change one, use `/wizard learn`.
refusal-spell-channelled = { $wizard } has used the one re-roll, or had no pool when the spells were rolled. Trade one, or keep them.
refusal-not-begun = The game has not begun. When both armies are in, use `/game begin`.
refusal-spells-unanswered = Play starts once every Wizard's spells are kept or traded. `/game status` has the buttons.
refusal-begun = The game has begun. `/game status` shows where it stands.

## Whose move

refusal-waiting = { $side } must answer first. `/game status` shows the question.
refusal-prompt-first = { $side } must first answer the open prompt. Then fix the earlier roll.
refusal-no-prompt = Nothing is asked of you. To end your turn, use `/turn`.
refusal-answer-first = It is not your turn, but the game is waiting for you. Answer on the newest card, or `/pass`.
refusal-question-open = That button is from before you were asked a question, which it would give up. Answer on the newest card, or `/pass`.
refusal-miscast-first = Your Miscast is still open. Apply its row on the newest card, or say there, or with `/pass`, that you are done.
refusal-not-your-turn = It is { $side }'s turn. Wait for them to end it.
refusal-phase-begun = Your Magic phase has begun already. Cast, or end it.
refusal-phase-rolls-first = Your Magic phase opens with a roll of its own, which would take those faces. Tap **Begin Magic phase** first.
refusal-phase-not-begun = There are no pools until the Magic phase begins. Begin it first.

## Dice

refusal-no-table-dice = `rolled` works in a game with table dice. Turn them on with `/game rules`, or leave it out.
refusal-bad-faces = `rolled` takes D6 faces, from 1 to 6, as in `3 4`. Type them again.
refusal-surplus-faces = You gave { $given } faces, and this needs { $needed }. Type just those.
refusal-no-dice = Roll at least one die from the pool, and at most { $most }.
refusal-dice-short = You asked for { $wanted }, and the { $pool ->
    [dispel] Dispel
   *[power] Power
    } pool has { $left }. If that is wrong, use `/fix pool`.
refusal-dice-negative = A number of dice cannot be below 0. Give 0 or more.
refusal-pool-empty = The { $pool ->
    [dispel] Dispel
   *[power] Power
    } pool has 0 dice. If that is wrong, use `/fix pool`.
refusal-dice-cap = { $wizard } may roll at most { $most } pool dice on one cast, not { $wanted }.
    .next = Choose fewer. An item adds its own.
refusal-too-many-dice = That makes more than { $most } dice, which is my limit. Ask for fewer.
refusal-too-many-d3s = Items can add up to { $most } D3s to one roll. Declare fewer, or remove some that always apply.
refusal-odds-need-value = Give a `value`: the casting value, or the result to dispel. Without one, I can weigh only your own rolls in a game.

## Channelling

refusal-no-channelling = This game is played without Channelling. `/game rules` can turn it on.
refusal-no-pool = { $wizard } has no Level, and so no Channelling pool. Choose a Wizard.
refusal-pool-first = { $wizard } has no pool yet. Roll it with `/channel pool`.
refusal-pool-rolled = { $wizard }'s pool is rolled, and it never refills. If it is wrong, use `/fix pool`.
refusal-pool-short = That costs { $cost }, and { $wizard }'s Channelling pool has { $left }. If that is wrong, use `/fix pool`.
refusal-luck-needs-wizard = Channelled Luck is not for a Fated dispel or a Bound spell.
    .next = Play on.
refusal-magnified = { $wizard } has added { $inches }″ already, and it is one die an attempt.
    .next = Make the attempt, or leave it.
refusal-no-range = { $spell } has no range to magnify.
    .next = Choose another spell.

## Casting

refusal-cast-out-of-turn = { $spell } is no Assailment, so it is cast in your own turn.
    .next = Wait for it.
refusal-cast-engaged = { $wizard } is engaged, so casts only Assailments and spells with range Self.
    .next = If the combat is over, use `/wizard set`.
refusal-wizard-unable = { $wizard } is { $state }, so neither casts nor dispels.
    .next = If that has changed, use `/wizard set`.
refusal-no-wizard = { $wizard } is no Wizard.
    .next = Choose another model.
refusal-spell-tried = { $wizard } has tried { $spell } this turn, and each spell is tried once.
    .next = Choose another.
refusal-spell-not-known = { $wizard } does not know { $spell }.
    .next = Choose another, or add it with `/wizard learn`.
refusal-tier-declared = { $value }+ is a higher tier of { $spell }, and the result picks the tier.
    .next = Leave `value` out: it would raise every tier.
refusal-attempts-spent = { $wizard } is Level { $level }, and has made that many attempts this turn.
    .next = Choose another Wizard, or end the turn.
refusal-one-bound-spell = { $wizard } has cast a Bound spell in this phase already.
    .next = Choose another model.
refusal-one-at-a-time = { $wizard } has { $spell } in play, and it is one at a time.
    .next = Once it has struck, use **End spell**.
refusal-wizard-stopped = After the Miscast table, { $wizard } { $roll ->
    [dispel] dispels
   *[cast] casts
    } no more this turn.
    .next = Choose another Wizard.
refusal-side-stopped = After the Miscast table, this side { $roll ->
    [dispel] dispels
   *[cast] casts
    } no more this turn.
    .next = Play on.
refusal-silenced = After a Miscast, { $wizard } cannot cast { $until ->
    [six] until a 6 is rolled
    [game] for the rest of the game
   *[phase] in this phase
    }.
    .next = Choose another Wizard.
refusal-bound-takes-no-dice = { $spell } is a Bound spell, with no dice and no casting value. Leave those out.
refusal-free-cast-is-plain = The free spell is a Wizard's own, with no dice, modifier or items. Name just the Wizard and the spell.
refusal-free-cast-too-high = { $spell } has casting value { $value }, and the free spell's is { $most } at most.
    .next = Choose another.

## Dispelling

refusal-nothing-to-dispel = There is no spell to dispel now. If one was let through by mistake, use `/undo`.
refusal-dispel-tried = You have made your one attempt at { $spell }. If a modifier was forgotten, use `/fix modifier`.
refusal-unstoppable = Nothing can dispel { $spell } in the turn it was so cast.
    .next = If it stays in play, try it later.
refusal-not-dispellable-later = { $spell } does not remain in play, so cannot be dispelled later.
    .next = If something cancels it, use **End spell**.
refusal-dispel-in-own-turn = { $spell } can be dispelled in your own later turns.
    .next = Wait for one.
refusal-same-phase = { $spell } was cast in this phase.
    .next = Try it in a later one.
refusal-casting-not-over = { $spell } can be dispelled once the caster has ended the phase.
    .next = I will offer it then.
refusal-fated-spent = This turn's Fated dispel is spent.
    .next = Choose a Wizard, or pass.
refusal-fated-modifier = A Fated dispel is a plain 2D6.
    .next = Leave the modifier out.
refusal-fated-is-plain = A Fated dispel takes no Channelling and no items.
    .next = Name a Wizard, or leave them out.
refusal-fated-not-rerolled = No item re-rolls a Fated dispel.
    .next = Play on.
refusal-scroll-too-late = { $item } works only on a spell just cast.
    .next = Use dice.
refusal-resistance-too-late = Magic Resistance is no help against a spell already in play.
    .next = Leave it out.

## Re-rolls and items

refusal-no-open-roll = You have no roll to answer now. If you moved on by mistake, use `/undo`.
refusal-not-failed = That roll did not fail, so it stands. Play on.
refusal-no-reroll-miscast = That cannot re-roll a double 1. The result stands.
refusal-rerolled = Nothing is re-rolled twice. The result stands.
refusal-no-miscast = You have no miscast to answer now. `/game status` shows where the game stands.
refusal-item-spent = { $item } is spent{ $uses ->
    [turn] {" "}for this turn
   *[game] {""}
    }.
    .next = Leave it out.
refusal-item-twice = You named { $item } more often than you hold it. Name each copy once.
refusal-item-unfit = { $item } does nothing for this { $roll ->
    [dispel] dispel
   *[cast] cast
    }. Leave it out: `/army show` says what it does.
refusal-item-wrong-spell = { $item } is not for a spell such as { $spell }.
    .next = Leave it out.
refusal-item-after-roll = { $item } is used after the roll. Roll without it, then look under **Items…**
refusal-bound-takes-no-items = { $item } does not help a Bound spell.
    .next = Leave it out.
refusal-no-roll-needed = { $item } dispels with no roll. Declare it alone, with no dice or modifier.
refusal-not-a-second-attempt = { $item } gives a second attempt at a spell just cast. Make the first without it.
refusal-one-item = One item answers a roll. Name just one.
refusal-effect-missing = Those options describe a custom item. Give its `effect` too, or leave them out.
refusal-effect-always = That effect always applies. Leave `uses` out.
refusal-amount-negative = Only a bonus can be negative. Give an amount of 0 or more.

## Mistakes

refusal-nothing-to-fix = There is no such roll this turn. For an earlier one, use `/undo`, `/fix restore` or `/fix end`.
refusal-value-needs-cast = `value` is a casting value here. Leave it out for a dispel.
refusal-nothing-in-play = No spell is in play. To put one back, use `/fix restore`.
refusal-does-not-last = { $spell } does not last, as far as I know. Say how it does with `/wizard learn`.
