"""Each technique off and on, on both memories."""
