"""Real page traffic through the page store's RTL."""
