"""Designing a personal spell."""
