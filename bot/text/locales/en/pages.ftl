# Cards that change nothing.

status-set-up = **Setting up** · { $edition }.
status-turn = **Round { $round }** · { $side }'s turn, { $edition }.
status-items = - Items: { $items }
status-edited = (edited)
status-in-play = ✨ **{ $spell }** ({ $wizard }{ FILLED($target) ->
    [yes] , on { $target }
   *[no] {""}
    }) { $lasts }.

options = **Options**
options-rolls = **Options** · A roll here asks for its target, modifier and items first.
rules-page = **House rules** · Once play has begun, a change needs both sides.
end-confirm = End this game? It cannot be resumed, but its log, statistics and export stay.

items-page = **Your army** · Only you see this. An item is revealed when it first changes something.
items-page-empty = **Your army** has no models yet. Add one with `/wizard add`, or use `/army import`.
items-line = - 🗝️ **{ $item }**: { $effect }; { $uses }; { $standing ->
    [spent] spent
    [revealed] revealed
   *[secret] secret
    }
items-reminder = Only you see this: you hold an item that can answer that roll, until the game's next action.

preview = **Your list** · Only you see this, and nothing changes until you confirm.
preview-factions = - May trade from: { $lores }
preview-unknown = - ❓ Not recognised: { $items }
preview-unknown-advice = ❓ items are left out. If one touches magic, add it afterwards under **Items…**
preview-too-many = A side can have { $most } models. Leave some out.
preview-replaces = This replaces the Wizards that you have now.

log-page = **Log** · Page { $page } of { $pages }.
log-undone = ↩️ **undone**
export = **Export** · Rolls: { $count }. Anyone can check it, with the commitment from the start card: { $command }

stats = **Statistics** · Rolls: { $count }. Table dice are left out.
stats-no-dice = No dice yet.
stats-faces = Dice: { $count }. The pale bar is what each face averages.
stats-cast = Casts: { $made } of { $tried }; { $expected } expected.
stats-dispel = Dispels: { $made } of { $tried }; { $expected } expected.
stats-too-few = There are too few dice to tell whether this luck is unusual.
stats-ordinary = This luck is not unusual.
stats-unusual = This luck is unusual: with fair dice, { $what ->
    [cast] casts stray
    [dispel] dispels stray
   *[faces] the faces stray
    } so far in at most about 1 game in { $games }.

odds-now-cast = **Odds** · Your casts, before any dispel.
odds-now-dispel = **Odds** · Your dispels.
odds-now-reroll = **Odds** · If you try again.
odds-more = There are more. Name a `wizard` or a `spell` to see them.
odds-any-cast = **Odds** · To cast on { $value }+{ $modifier ->
    [0] {""}
   *[other] {" "}with { SIGNED($modifier) }
    } in { $edition }, before any dispel.
odds-any-dispel = **Odds** · To dispel a result of { $value }{ $modifier ->
    [0] {""}
   *[other] {" "}with { SIGNED($modifier) }
    } in { $edition }.
odds-risk-cast = miscast { $chance }
odds-risk-dispel = Outclassed { $chance }
refusal-odds-names-need-game = `wizard` and `spell` are for your own rolls in this channel's game, and go without `level` or another `edition`. For any other roll, leave them out and give a `value`.
refusal-odds-nothing-now = You have no { $roll ->
    [dispel] dispel
   *[cast] cast
    } to roll just now. To weigh one ahead of time, give its `value`.

## /help. Each topic has a title; an edition may have its own page, as `<edition>-help-<topic>`.

help-now = What now?
help-pools = Channelling, or the dice pools
help-casting = Casting
help-dispelling = Dispelling
help-dice = The dice
    .page =
        Every die of a game is fixed before it starts: the start card's commitment pins them, and tells no one what they are.
        - `/game log` lists every roll, undone ones too. `/game stats` weighs your luck.
        - `/game export` gives a file that anyone can check with `aethyr verify`. That cannot bind a host who plays and edits the bot, so have a neutral one for competitive games.
        - `/roll` makes any other roll: `2d6`, `d3+1`, `20d6 4+ r1`, `3d6 kh2`, `scatter`, `artillery`. Words after it are a label.
        - `/odds` gives exact chances.
help-mistakes = Mistakes
    .page =
        - `/undo` takes back the last action. If it rolled dice or was your opponent's, they must agree.
        - `/fix modifier` mends a forgotten modifier, and keeps the dice. `/fix` also mends pools and lasting spells.
        - If your army book allows what I refuse, tap **Do it anyway**.
        - For an item or a spell that I do not know, give `/wizard item` an `effect`, or `/wizard learn` a `value`.
        - `/game status` brings back the table and its buttons.
help-no-game =
    I referee the magic of a Warhammer battle, with dice that you both see.
    Type `/game start` in a channel or thread, and name your opponent. Add `edition: 6th edition` if you are not playing The Old World. From there it is all buttons.
    `/roll` and `/odds` work without a game, and `/game log`, `/game stats` and `/game export` on the last one played here.
help-join = A game here has a free seat. Take it with `/game seat`, or tap **Join**.
help-spectator = You are watching this game. `/game status`, `/game log` and `/game stats` are open to you. To play your own, use `/game start` in another channel or thread.
help-no-opponent = You need an opponent: they tap **Join**, or you name them in `/game seat`.
help-moves = You can now:
help-move-cast = Cast: { $ways }
help-move-dispel = Dispel: { $ways }
help-more-moves = …and more, on the newest card.
help-edition = -# For { $edition }.
help-wait = Nothing is asked of you just now.
help-any-time = At any time: `/game status` for the buttons, `/roll` for other dice, `/wizard set` when a Wizard flees or falls, `/undo` and `/fix` for mistakes.

privacy =
    {""}**Privacy** · For each game I store the channel's id, each player's Discord id, and the game itself: the names, targets and labels that you type, and every roll. I read no messages. An army list is not kept, only what I found in it.
    { $kept }
    Erasing takes your id out of every game, and you out of any that is still being played. It cannot reach messages already posted, or the host's backups.
privacy-forever = This host keeps ended games with no time limit.
privacy-days = This host deletes a game { $count ->
    [one] 1 day
   *[other] { $count } days
    } after it ends.
privacy-erased = **Erased** · { $count ->
    [0] Your id was in no game.
    [one] Your id is gone from 1 game.
   *[other] Your id is gone from { $count } games.
    }

## Trouble

posted-below = Posted in the channel.
shown-instead = An earlier result had not been shown, so I posted that and did nothing else. If you still want this, do it again.
no-attachments = -# To attach the whole of it, I need the Attach Files permission here.
trouble-storage = I could not reach my database, so nothing was rolled or changed. Its disk may be full, or the file locked. Tell the bot's host, then try again.
trouble-damaged = This channel's game is damaged, and I cannot read it. Tell the bot's host. `/game start` closes it and starts another.
trouble-card = **Saved** · That is done, but I could not make its card. See `/game status`, or `/undo` it.
trouble-unexpected = Something went wrong on my side, and it is in the host's log. Your game is intact: `/game status` shows where it stands.
