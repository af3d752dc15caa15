"""The pages of the `rules` command. Each is a function of the tables in force, and holds no number of its own."""
