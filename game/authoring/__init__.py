"""Tools for authors: checking packs, playtesting them and replaying games."""
