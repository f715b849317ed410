"""The parts of the screens that know Rights."""
