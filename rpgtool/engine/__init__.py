"""From a line to a report, for every front end. `engine.Engine` is the way in."""
