"""The shop and the trunk."""
