"""The report card at the end of term."""
