"""Where 6th edition's rules call on items."""
