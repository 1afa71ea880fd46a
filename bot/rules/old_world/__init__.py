"""Warhammer: The Old World, with its optional Channelling dice."""
