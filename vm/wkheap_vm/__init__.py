"""A Java VM whose objects live in a simulated flat or compressed memory."""
