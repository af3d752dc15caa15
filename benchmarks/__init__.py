"""Spellterm's speed, size and quality, measured beside a peer. Run `python -m benchmarks`."""
