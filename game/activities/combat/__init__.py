"""Combat on the grid."""
