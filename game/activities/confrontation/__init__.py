"""Quick conflicts without a grid."""
