"""Aethyr: a Discord referee for Warhammer's battle magic."""

from bot.released import finder

finder.install()
