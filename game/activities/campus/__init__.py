"""Getting about, passing time and keeping appointments."""
