"""Pictures and charts: data in, pictures out."""
