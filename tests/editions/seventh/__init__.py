"""A made-up sibling of 6th edition. Its changes show what a sibling may do, and are no book's rules."""
