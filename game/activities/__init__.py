"""What students do, a folder for each activity: its rules, verbs, events and wording."""
