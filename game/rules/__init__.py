"""The arithmetic of the two systems and its exact probabilities. Numbers come from Tables; nothing keeps state."""
