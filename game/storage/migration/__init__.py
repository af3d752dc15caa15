"""Opening saves in older formats, and saves whose packs have been edited since."""
