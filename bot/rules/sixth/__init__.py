"""Warhammer Fantasy Battles, 6th edition: the Magic phase."""
