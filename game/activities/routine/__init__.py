"""Plans, standing answers and skipping time."""
