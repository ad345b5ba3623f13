"""Functions that draw one thing each. They read state and change none."""
