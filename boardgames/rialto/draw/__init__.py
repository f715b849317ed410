"""Pictures and charts of Rialto."""
