"""The parts of the widgets that know Rialto."""
