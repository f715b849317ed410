"""What a panel needs only when a kernel is behind it."""
