"""Running users' functions in other processes."""
