import pytest


@pytest.fixture
def manager(club):
    return club.join("Manager", manager=True)


@pytest.fixture
async def judge(club, manager):
    """Has the server's role for judges, and no other power."""
    role = club.guild.create_role("Judges")
    await manager.slash("club settings", judges=role)
    return club.join("Judge", role=role)
