"""The front ends: the REPL, plain text, JSON and the subcommands."""
