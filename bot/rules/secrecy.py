"""An item is secret until it first changes a roll, a pool or a spell list."""

from msgspec.structs import replace

from bot.rules.game import G, Wizard
from bot.rules.rolls import Side, other


def seen_by(game: G, side: Side | None) -> G:
    """The game as one side knows it or, for None, as everyone does. A view to read, not a copy to change.

    Public cards, odds and prompts are all made from the public view, so none of them can give an item away.
    """
    if not any(_has_secret(wizard) for wizard in game.wizards if wizard.side != side):
        return game
    wizards = [wizard if wizard.side == side else _public(wizard) for wizard in game.wizards]
    return replace(game, wizards=[wizard for wizard in wizards if wizard.side == side or not wizard.hidden])


def _has_secret(wizard: Wizard) -> bool:
    return wizard.hidden or not all(item.revealed for item in wizard.items)


def _public(wizard: Wizard) -> Wizard:
    revealed = [item for item in wizard.items if item.revealed]
    return replace(wizard, items=revealed, hidden=wizard.hidden and not revealed and not wizard.spells)


def rewound(now: G, earlier: G) -> G:
    """The earlier game, but for what undo must keep: who holds which items, what was revealed, and used ids."""
    game = earlier.copy()
    game.serial = now.serial
    for wizard in game.wizards:
        if present := now.wizard(wizard.id):
            held, wizard.items = wizard.items, []
            for item in present.items:
                then = next((copy for copy in held if copy.name == item.name), None)
                if then:
                    held.remove(then)
                used_in, destroyed = (then.used_in, then.destroyed) if then else (None, False)
                # A spell edited in public goes back with the rest of the game.
                spell = then.spell if then and then.revealed and item.revealed and item.spell else None
                wizard.items.append(replace(item, used_in=used_in, destroyed=destroyed, spell=spell or item.spell))
    return game


def with_army_of(now: G, earlier: G, side: Side) -> G:
    """The present game, with one side's models and their items as they were."""
    wizards = [*now.army_of(other(side)), *earlier.army_of(side)]
    return replace(now, wizards=sorted(wizards, key=lambda wizard: wizard.id)).copy()
