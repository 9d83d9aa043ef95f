"""The players' pages: a front end that shows what the engine projects, and passes taps on."""
