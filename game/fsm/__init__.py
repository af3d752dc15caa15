"""Game, which every front end drives, and the state machines behind it."""
