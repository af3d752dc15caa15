"""What happens as blocks, days, weeks and the term go by."""
