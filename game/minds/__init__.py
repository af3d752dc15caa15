"""What the classmates, the creatures and the stand-in GM choose."""
