import pytest


@pytest.fixture
def rolling(dice):
    """Makes a move with these dice."""

    async def rolling(move, *faces):
        dice(*faces)
        return await move

    return rolling
