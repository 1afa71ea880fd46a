"""The demo kept its own table of armies. Now each edition has its `demo_armies`."""

from bot.demo.autoplay import options_of
from bot.rules.editions import EDITIONS

ARMIES = {
    key: tuple([options_of(recruit.model) for recruit in army] for army in edition.demo_armies)
    for key, edition in EDITIONS.items()
}
