# Setting up: armies, their items and their forms.

button-add = Add Wizard
button-import = Import list
button-begin = Begin, { $side } first
button-remove = Remove a Wizard
button-give = Add an item
button-custom-item = Make a custom item
button-mend = Edit { $name }
button-confirm = Confirm
menu-mend = Edit a model
field-list = Paste your list builder's text export
field-name = Name
field-rank = Level, or kind of model
field-lore = Lore
field-faction = Faction spell lists
field-spells = Spells, only if already chosen
field-bearer = Who carries it
field-items = Items, separated by commas
field-effect = Effect
field-on = Applies to
field-amount = Amount
field-uses = Uses
field-roll = Which roll
field-target = Target
field-modifier = Modifier
field-declare = Items to declare
field-value = Casting value, if not the printed one
field-resistance = Magic Resistance
field-rolled = Dice thrown on the table, as in 3 4
rank-level = Level { $level } Wizard
rank-leave-out = Leave this model out

event-game-started = **Game started** · { $edition }.
start-opponent = { $player }, you play { $side }.
start-join = Tap **Join** to play.
start-steps =
    {""}**1.** Each of you: tap **Add Wizard** for each one, or **Import list**.
    {""}**2.** Give them their magic items, in secret, with **Add an item**.
    {""}**3.** When both are done, tap **Begin**. I roll what is missing.
event-set-up-closed = **Set-up closed** · { $side } goes first.
event-wizard-added = **Added** · { $wizard } joins { $side }.
event-wizard-removed = **Removed** · { $wizard } leaves { $side }.
event-army-mustered = **Army imported** · { $side } brings { $count ->
    [0] no Wizards
    [one] one model that uses magic
   *[other] { $count } models that use magic
    }.
event-model = { $wizard }, { $kind ->
    [runesmith] Runesmith
    [runelord] Runelord
    [anvil] Anvil of Doom
    [other] not a Wizard
   *[wizard] Level { $level }
    }{ FILLED($lore) ->
    [yes] , { $lore }
   *[no] {""}
    }
event-knows = { $wizard } knows { $spells }.
event-no-spells = ⚠️ { $wizard } has no lore, and so no spells. Add them with `/wizard learn`.
event-item-given = **Given, in secret** · { $wizard } has { $items }.
event-item-taken = **Taken away** · { $wizard } no longer has { $items }.

preview = **Your list** · Only you see this, and nothing changes until you confirm.
preview-factions = - May trade from: { $lores }
preview-unknown = - ❓ Not recognised: { $items }
preview-unknown-advice = ❓ items are left out. If one touches magic, add it afterwards under **Items…**
preview-too-many = A side can have { $most } models. Leave some out.
preview-replaces = This replaces the Wizards that you have now.

refusal-first-not-seated = Whoever goes first must be playing. Name one of the players, or leave `first` out.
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
refusal-no-wizards = You have no Wizards. Add one with `/wizard add`.
refusal-too-many-wizards = A side can have { $most } models. Remove one first.
refusal-too-many-spells = { $wizard } can know at most { $most } spells. Drop one with `/wizard learn forget`.
refusal-too-many-items = { $wizard } can hold at most { $most } items. Remove one first.
refusal-bad-level = A Wizard's Level is from { $least } to { $most }. Give one of those.
refusal-level-needs-wizard = Only a Wizard has a Level. Leave out either `level` or `kind`.
refusal-import-too-late = Set-up is closed, so a list can no longer replace your army. `/wizard add` still works.
refusal-no-lore = { $wizard } has no lore to roll on. Give them spells with `/wizard learn`.
refusal-no-spells = { $wizard } knows no spells yet. Use `/wizard spells` or `/wizard learn`.
refusal-spells-known = { $wizard } has their spells already. To change one, use `/wizard learn`.
refusal-not-begun = The game has not begun. When both armies are in, use `/game begin`.
refusal-begun = The game has begun. `/game status` shows where it stands.
