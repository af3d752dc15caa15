"""Actions in free time that wait for a roll."""
