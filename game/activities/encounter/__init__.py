"""An encounter, from first sight to aftermath."""
