"""The casebook: a theory, its evidence, and putting both to people."""
