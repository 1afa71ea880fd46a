"""Dice as pictures: how each face is drawn, and the emojis that show them on a card."""
