"""The item effects that editions share, and the timings at which the rules call them."""
