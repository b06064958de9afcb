"""The simulation behind the demo seeds."""
