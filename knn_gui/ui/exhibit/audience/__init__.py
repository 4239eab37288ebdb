"""The audience screen, and the board of the day that the attract loop also shows."""
