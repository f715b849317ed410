"""What every screen offers the session, and what any screen is built from."""
