"""How the rules call on items: which take part in a roll, their tests, their switches, and what follows."""
