"""Keeps what was written against a release working: its Python names, and what it stored.

`paths` says where each name lives now, `adapters` and `attributes` stand in for what was reshaped or retired, `finder`
serves them on import, and `stored` reads old JSON. Nothing else in Aethyr knows of an old shape.
"""
