"""What activities share: rolls, stats, inventory, relationships, effects and facts."""
