"""The state machines, and Game: the one door into the engine."""
