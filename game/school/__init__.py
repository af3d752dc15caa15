"""What students do, a module apiece. Each offers moves, carries them out and says whose go it is."""
