"""Run the service in a child process, and call it over a pipe."""
