"""The shape of everything a pack can hold."""
