"""From a command line to a rule, and back to the screen."""
