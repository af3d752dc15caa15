"""One module for each activity: its options, their effects, and who must decide next."""
