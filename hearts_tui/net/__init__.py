"""The SSH server, and a front end for each guest. Only hosting imports it."""
