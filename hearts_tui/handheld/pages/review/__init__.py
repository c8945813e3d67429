"""Going through finished hands with the coach."""
