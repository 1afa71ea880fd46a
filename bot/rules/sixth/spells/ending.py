"""A spell that ends every spell that remains in play, once it takes effect."""

from bot.rules.engine.move import Move
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.codes import REMAINS_IN_PLAY
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.spells import facts


def settle(move: Move[Sixth], before: Sixth) -> None:
    """A late dispel or a fix may stop it after all, and then what it ended is back."""
    game, catalogue = move.game, move.edition.catalogue
    if game.turn != before.turn:
        return
    was, now = _latest(catalogue, before), _latest(catalogue, game)
    for casting in game.castings if was != now else ():
        if casting.id < now and casting.lasting and casting.spell.lasts == REMAINS_IN_PLAY:
            casting.ended = "cancelled"
            move.note("spell-ends", spell=casting.spell.name, wizard=casting.caster, why="item")
        elif casting.id > now and casting.ended == "cancelled":
            caster = game.wizard(casting.wizard)
            casting.ended = "over" if caster is None or caster.state in ("slain", "absent") else ""
            if not casting.ended:
                move.note("spell-back", spell=casting.spell.name, wizard=casting.caster)


def _latest(catalogue: Catalogue, game: Sixth) -> int:
    """The id of the last such casting of this turn, or 0."""
    in_force = facts.in_force(catalogue, game)
    return max((each.id for each, does in in_force if does.ends_all_in_play and each.turn == game.turn), default=0)
