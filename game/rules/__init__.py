"""Both rulebooks as pure functions of their tables, with exact odds."""
