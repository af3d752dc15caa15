"""A roll and its questions: take time, reroll, spend essence, ask for help."""
