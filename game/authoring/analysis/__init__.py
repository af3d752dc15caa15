"""What can be worked out from a campaign's content, for the checker, `why`, the playtest and jumping alike."""
